op: adaptive_max_pool3d
summary: The largest values of so many windows, which together cover the input.
follows: Paddle 3.3, paddle.nn.functional.adaptive_max_pool3d
signature: adaptive_max_pool3d(x, output_size)
family: adaptive-max-pool
oracle: resampling:adaptive_max_pool
bindings:
  paddle: paddle.nn.functional.adaptive_max_pool3d
  torch: torch.nn.functional.adaptive_max_pool3d(x, output_size)
domain:
  shapes: (b, c, d, h, w)
  arguments: {output_size: [3, 1, 2, 7, [2, 5, 3], [4, null, 2]]}
  where: [c >= 1, d >= 1, h >= 1, w >= 1]
  work: 3000
regions:
  typical: {output_size: [4, 3], dims: [{b: 2, c: 3, d: 5, h: 6, w: 7}]}
  long: {like: typical, output_size: 3, dims: [{b: 1, c: 2, d: 31, h: 33, w: 35}]}
  ties: {like: typical, x: "integers(0, 2)"}
parts:
  mask:
    like: option
    signature: adaptive_max_pool3d_with_mask(x, output_size)
    oracle: resampling:adaptive_max_pool_with_mask
    outputs: {out: same, mask: int32}
    dtypes: [float32]
    bindings:
      paddle: paddle.nn.functional.adaptive_max_pool3d(x, output_size, True)
      torch: with_int32_indices(torch.nn.functional.adaptive_max_pool3d(x, output_size, True))
    clauses:
      structure: {}
      structure-gradient: {}
      values:
        says: The mask has the place of each largest value in its channel.
        regions: [typical, options, ties, spread, long]
      gradient: {regions: [typical, ties]}
