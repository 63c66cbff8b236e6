op: adaptive_max_pool1d
summary: The largest values of so many windows, which together cover the input.
follows: Paddle 3.3, paddle.nn.functional.adaptive_max_pool1d
signature: adaptive_max_pool1d(x, output_size)
family: adaptive-max-pool
oracle: resampling:adaptive_max_pool
excludes:
  return_mask: The mask is checked for max_pool2d.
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
  ties: {like: typical, x: "integers(0, 2)"}
