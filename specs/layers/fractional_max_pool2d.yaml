op: fractional_max_pool2d
summary: Max pooling of an image to any smaller size, in windows that a random number places.
signature: fractional_max_pool2d(x, output_size, kernel_size=None, random_u=None, return_mask=False, name=None)
family: fractional-pool
bindings:
  paddle: paddle.nn.functional.fractional_max_pool2d
  torch:
    call: torch.nn.functional.fractional_max_pool2d(x, kernel_size=kernel_size, output_size=output_size,
      _random_samples=torch.full([x.shape[0], x.shape[1], 2], random_u, dtype=x.dtype))
    values: &any {random_u: {null: 0.5}}
    lacks: &kernel {kernel_size: [null]}
domain:
  shapes: (n, c, h, w)
  arguments:
    output_size: [2, 3, 1, [3, 2], {tuple: [2, 5]}, [23, 19]]
    kernel_size: [2, 1, [2, 3]]
    return_mask: false
  where:
    - output_size >= 1
    - output_size <= h
    - output_size + kernel_size <= h + 1
    - output_size <= w
    - output_size + kernel_size <= w + 1
regions:
  typical: &images {output_size: [[7, 9], 3], dims: [{n: 2, c: 3, h: 11, w: 16}]}
  disjoint: *images
  wide: *images
  ties: *images
  integers: *images
  with-nan: *images
  many: {output_size: [[25, 97], {tuple: [31, 20]}], dims: [{n: 1, c: 2, h: 33, w: 130}]}
  evenly: {dims: [{n: 2, c: 3, h: 9, w: 15}]}
parts:
  mask:
    call: fractional_max_pool2d(x, output_size, kernel_size, random_u, True)
    <<: &mask {like: layer, oracle: "pools:fractional_max_pool_with_mask", outputs: {out: same, mask: int32}}
    bindings:
      torch:
        call: with_int32_indices(torch.nn.functional.fractional_max_pool2d(x, kernel_size=kernel_size,
          output_size=output_size, return_indices=True, _random_samples=torch.full([x.shape[0], x.shape[1], 2],
          random_u, dtype=x.dtype)))
        values: *any
        lacks: *kernel
  layer:
    <<: *mask
    declares: FractionalMaxPool2D(output_size, kernel_size=None, random_u=None, return_mask=False, name=None)
    call: FractionalMaxPool2D(output_size, kernel_size, random_u, True)(x)
    bindings: {paddle: paddle.nn.FractionalMaxPool2D, torch: {note: Its layer is checked through its function.}}
