op: adaptive_max_pool1d
summary: The largest values of so many windows, which together cover the input.
follows: Paddle 3.3, paddle.nn.functional.adaptive_max_pool1d
signature: adaptive_max_pool1d(x, output_size)
family: adaptive-max-pool
oracle: resampling:adaptive_max_pool
excludes:
  output_size=list: It is a short form of what is checked.
bindings:
  paddle: paddle.nn.functional.adaptive_max_pool1d
  torch: torch.nn.functional.adaptive_max_pool1d(x, output_size)
domain:
  shapes: (b, c, w)
  arguments: {output_size: [3, 1, 2, 7]}
  where: [c >= 1, w >= 1]
regions:
  typical: {output_size: [4, 3], dims: [{b: 2, c: 3, w: 19}]}
  long: {like: typical, output_size: 3, dims: [{b: 1, c: 2, w: 33001}]}
  ties: {like: typical, x: "integers(0, 2)"}
parts:
  mask:
    like: option
    signature: adaptive_max_pool1d_with_mask(x, output_size)
    oracle: resampling:adaptive_max_pool_with_mask
    outputs: {out: same, mask: int32}
    dtypes: [float32]
    bindings:
      paddle: paddle.nn.functional.adaptive_max_pool1d(x, output_size, True)
      torch: with_int32_indices(torch.nn.functional.adaptive_max_pool1d(x, output_size, True))
    clauses:
      structure: {}
      structure-gradient: {}
      values:
        says: The mask has the place of each largest value in its channel.
        regions: [typical, options, ties, spread, long]
      gradient: {regions: [typical, ties]}
