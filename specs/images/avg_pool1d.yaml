op: avg_pool1d
summary: The mean of each window of a signal.
follows: Paddle 3.3, paddle.nn.functional.avg_pool1d
signature: avg_pool1d(x, kernel_size, stride=None, padding=0, exclusive=True, ceil_mode=False, name=None)
family: pool
oracle: windows:avg_pool1d
bindings:
  paddle: paddle.nn.functional.avg_pool1d
  torch:
    call: torch.nn.functional.avg_pool1d(x, kernel_size, stride=stride, padding=padding, ceil_mode=ceil_mode,
      count_include_pad=not exclusive)
    lacks: {padding: [SAME, VALID]}
domain:
  shapes: (b, c, w)
  arguments: {kernel_size: [2, 3, 1, [3]], stride: [1, 2, [3]], padding: [0, 1, [1]], ceil_mode: [false, true],
    exclusive: [true, false]}
  where: [2 * padding <= kernel_size, c >= 1, w >= kernel_size,
    ceil_mode * (padding + (kernel_size - w - 2 * padding) % stride) < kernel_size,
    ceil_mode * (padding + (-w - 2 * padding) % kernel_size) < kernel_size]
regions:
  typical: {kernel_size: [3, 2], stride: 2, dims: [{b: 2, c: 3, w: 19}]}
  options: {like: typical, padding: [SAME, VALID, 1]}
