op: adaptive_avg_pool2d
summary: The means of so many windows, which together cover the input.
follows: Paddle 3.3, paddle.nn.functional.adaptive_avg_pool2d
signature: adaptive_avg_pool2d(x, output_size, data_format='NCHW', name=None)
family: adaptive-pool
oracle: resampling:adaptive_avg_pool
bindings:
  paddle: paddle.nn.functional.adaptive_avg_pool2d
  torch: torch.nn.functional.adaptive_avg_pool2d(x, output_size)
domain:
  shapes:
    - (b, c, h, w)
    - (b, h, w, c) with data_format='NHWC'
  arguments: {output_size: [3, 1, 2, 7, [2, 5], [4, null]]}
  where: [c >= 1, h >= 1, w >= 1]
  work: 3000
regions:
  typical: {output_size: [4, 3], dims: [{b: 2, c: 3, h: 9, w: 12}]}
