op: fractional_max_pool3d
summary: Max pooling of a volume to any smaller size, in windows that a random number places.
signature: fractional_max_pool3d(x, output_size, kernel_size=None, random_u=None, return_mask=False, name=None)
family: fractional-pool
bindings:
  paddle: paddle.nn.functional.fractional_max_pool3d
  torch:
    call: torch.nn.functional.fractional_max_pool3d(x, kernel_size=kernel_size, output_size=output_size,
      _random_samples=torch.full([x.shape[0], x.shape[1], 3], random_u, dtype=x.dtype))
    values: &any {random_u: {null: 0.5}}
    lacks: &kernel {kernel_size: [null]}
domain:
  shapes: (n, c, d, h, w)
  arguments: {output_size: [2, 1, 3, [3, 2, 2], {tuple: [1, 2, 3]}], kernel_size: [2, 1, [1, 2, 2]], return_mask: false}
  where:
    - output_size >= 1
    - output_size <= d
    - output_size + kernel_size <= d + 1
    - output_size <= h
    - output_size + kernel_size <= h + 1
    - output_size <= w
    - output_size + kernel_size <= w + 1
regions:
  typical: &images {output_size: [[5, 7, 6], 3], dims: [{n: 2, c: 2, d: 8, h: 11, w: 10}]}
  disjoint: *images
  wide: *images
  ties: *images
  integers: *images
  with-nan: *images
  many: {output_size: [[7, 25, 37], {tuple: [4, 31, 20]}], dims: [{n: 1, c: 2, d: 9, h: 33, w: 50}]}
  evenly: {dims: [{n: 2, c: 2, d: 9, h: 15, w: 9}]}
parts:
  mask:
    call: fractional_max_pool3d(x, output_size, kernel_size, random_u, True)
    <<: &mask {like: layer, oracle: "pools:fractional_max_pool_with_mask", outputs: {out: same, mask: int32}}
    bindings:
      torch:
        call: with_int32_indices(torch.nn.functional.fractional_max_pool3d(x, kernel_size=kernel_size,
          output_size=output_size, return_indices=True, _random_samples=torch.full([x.shape[0], x.shape[1], 3],
          random_u, dtype=x.dtype)))
        values: *any
        lacks: *kernel
  layer:
    <<: *mask
    declares: FractionalMaxPool3D(output_size, kernel_size=None, random_u=None, return_mask=False, name=None)
    call: FractionalMaxPool3D(output_size, kernel_size, random_u, True)(x)
    bindings: {paddle: paddle.nn.FractionalMaxPool3D, torch: {note: Its layer is checked through its function.}}
