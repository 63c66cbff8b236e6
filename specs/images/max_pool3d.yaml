op: max_pool3d
summary: The largest value of each window of a volume.
follows: Paddle 3.3, paddle.nn.functional.max_pool3d
signature: max_pool3d(x, kernel_size, stride=None, padding=0, return_mask=False, ceil_mode=False, data_format='NCDHW',
  name=None)
family: max-pool
oracle: windows:max_pool3d
bindings:
  paddle: paddle.nn.functional.max_pool3d
  torch:
    call: torch.nn.functional.max_pool3d(x, kernel_size, stride=stride, padding=padding, ceil_mode=ceil_mode)
    lacks: &names {padding: [SAME, VALID]}
domain:
  shapes:
    - (b, c, d, h, w)
    - (b, d, h, w, c) with data_format='NDHWC'
  arguments:
    <<: &window {kernel_size: [2, 3, 1, [3, 2, 2]], stride: [1, 2, [3, 1, 2]], padding: [0, 1, [1, 0, 1]],
      ceil_mode: [false, true]}
    return_mask: false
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
  ties: {like: typical, x: "integers(0, 2)"}
parts:
  mask:
    like: option
    signature: max_pool3d_with_mask(x, kernel_size, stride=None, padding=0, ceil_mode=False)
    oracle: windows:max_pool3d_with_mask
    outputs: {out: same, mask: int32}
    dtypes: [float32]
    bindings:
      paddle: paddle.nn.functional.max_pool3d(x, kernel_size, stride, padding, True, ceil_mode)
      torch:
        call: with_int32_indices(torch.nn.functional.max_pool3d(x, kernel_size, stride=stride, padding=padding,
          ceil_mode=ceil_mode, return_indices=True))
        lacks: *names
    domain: {shapes: "(b, c, d, h, w)", arguments: *window}
    clauses:
      structure: {}
      structure-gradient: {}
      values: {says: The mask has the place of each largest value in its channel., regions: [typical, options, ties]}
