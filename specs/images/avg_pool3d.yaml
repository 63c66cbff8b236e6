op: avg_pool3d
summary: The mean of each window of a volume.
follows: Paddle 3.3, paddle.nn.functional.avg_pool3d
signature: avg_pool3d(x, kernel_size, stride=None, padding=0, ceil_mode=False, exclusive=True, divisor_override=None,
  data_format='NCDHW', name=None)
family: pool
oracle: windows:avg_pool3d
bindings:
  paddle: paddle.nn.functional.avg_pool3d
  torch:
    call: torch.nn.functional.avg_pool3d(x, kernel_size, stride=stride, padding=padding, ceil_mode=ceil_mode,
      count_include_pad=not exclusive, divisor_override=divisor_override)
    lacks: {padding: [SAME, VALID]}
domain:
  shapes:
    - (b, c, d, h, w)
    - (b, d, h, w, c) with data_format='NDHWC'
  arguments: {kernel_size: [2, 3, 1, [3, 2, 2]], stride: [1, 2, [3, 1, 2]], padding: [0, 1, [1, 0, 1]],
    ceil_mode: [false, true], exclusive: [true, false], divisor_override: [null, 3]}
  where: [2 * padding <= kernel_size, c >= 1, d >= kernel_size,
    ceil_mode * (padding + (kernel_size - d - 2 * padding) % stride) < kernel_size,
    ceil_mode * (padding + (-d - 2 * padding) % kernel_size) < kernel_size, h >= kernel_size,
    ceil_mode * (padding + (kernel_size - h - 2 * padding) % stride) < kernel_size,
    ceil_mode * (padding + (-h - 2 * padding) % kernel_size) < kernel_size, w >= kernel_size,
    ceil_mode * (padding + (kernel_size - w - 2 * padding) % stride) < kernel_size,
    ceil_mode * (padding + (-w - 2 * padding) % kernel_size) < kernel_size]
regions:
  typical: {kernel_size: [3, 2], stride: 2, dims: [{b: 2, c: 3, d: 5, h: 6, w: 7}]}
  options: {like: typical, padding: [SAME, VALID, 1]}
