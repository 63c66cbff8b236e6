op: adaptive_max_pool2d
summary: The largest values of so many windows, which together cover the input.
follows: Paddle 3.3, paddle.nn.functional.adaptive_max_pool2d
signature: adaptive_max_pool2d(x, output_size)
family: adaptive-max-pool
oracle: resampling:adaptive_max_pool
bindings:
  paddle: paddle.nn.functional.adaptive_max_pool2d
  torch: torch.nn.functional.adaptive_max_pool2d(x, output_size)
domain:
  shapes: (b, c, h, w)
  arguments: {output_size: [3, 1, 2, 7, [2, 5], [4, null]]}
  where: [c >= 1, h >= 1, w >= 1]
  work: 3000
regions:
  typical: {output_size: [4, 3], dims: [{b: 2, c: 3, h: 9, w: 12}]}
  long: {like: typical, output_size: 3, dims: [{b: 1, c: 2, h: 181, w: 183}]}
  ties: {like: typical, x: "integers(0, 2)"}
parts:
  mask:
    like: option
    signature: adaptive_max_pool2d_with_mask(x, output_size)
    oracle: resampling:adaptive_max_pool_with_mask
    outputs: {out: same, mask: int32}
    dtypes: [float32]
    bindings:
      paddle: paddle.nn.functional.adaptive_max_pool2d(x, output_size, True)
      torch: with_int32_indices(torch.nn.functional.adaptive_max_pool2d(x, output_size, True))
    clauses:
      structure: {}
      structure-gradient: {}
      values:
        says: The mask has the place of each largest value in its channel.
        regions: [typical, options, ties, spread, long]
      gradient: {regions: [typical, ties]}
