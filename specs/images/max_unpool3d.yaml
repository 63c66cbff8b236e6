op: max_unpool3d
summary: Zeros, with each value in the place that max pooling took it from.
follows: Paddle 3.3, paddle.nn.functional.max_unpool3d
signature: max_unpool3d(x, indices, kernel_size, stride=None, padding=0, output_size=None)
family: formula
oracle: windows:max_unpool
tensors: {x: same, indices: int32}
excludes:
  data_format: It takes only its default.
bindings:
  paddle: paddle.nn.functional.max_unpool3d(x, indices, kernel_size, stride, padding, output_size=output_size)
  torch: torch.nn.functional.max_unpool3d(x, indices.long(), kernel_size, stride, padding, output_size)
domain:
  shapes: (b, c, d, h, w), (b, c, d, h, w)
  arguments: {kernel_size: [2, 3, [3, 2, 2]], stride: [null, 2]}
  where: [c >= 1, d >= 1, h >= 1, w >= 1, indices >= 0]
  work: 4200
  contiguous: true
regions:
  typical: {indices: pooled_places(), kernel_size: 2, dims: [{b: 2, c: 3, d: 5, h: 6, w: 7}]}
  options: {like: typical, kernel_size: 4, stride: [2, [2, 2, 2]], padding: [1, [1, 1, 1]]}
  more-options: {like: typical, output_size: [[11, 13, 15]]}
  long: {like: typical, kernel_size: 4, stride: 2, padding: 1, output_size: [[11, 13, 15]]}
