op: adaptive_avg_pool1d
summary: The means of so many windows, which together cover the input.
follows: Paddle 3.3, paddle.nn.functional.adaptive_avg_pool1d
signature: adaptive_avg_pool1d(x, output_size, name=None)
family: adaptive-pool
oracle: resampling:adaptive_avg_pool
bindings:
  paddle: paddle.nn.functional.adaptive_avg_pool1d
  torch: torch.nn.functional.adaptive_avg_pool1d(x, output_size)
domain:
  shapes: (b, c, w)
  arguments: {output_size: [3, 1, 2, 7]}
  where: [c >= 1, w >= 1]
regions:
  typical: {output_size: [4, 3], dims: [{b: 2, c: 3, w: 19}]}
