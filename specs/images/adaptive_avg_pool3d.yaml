op: adaptive_avg_pool3d
summary: The means of so many windows, which together cover the input.
follows: Paddle 3.3, paddle.nn.functional.adaptive_avg_pool3d
signature: adaptive_avg_pool3d(x, output_size, data_format='NCDHW', name=None)
family: adaptive-pool
oracle: resampling:adaptive_avg_pool
bindings:
  paddle: paddle.nn.functional.adaptive_avg_pool3d
  torch: torch.nn.functional.adaptive_avg_pool3d(x, output_size)
domain:
  shapes:
    - (b, c, d, h, w)
    - (b, d, h, w, c) with data_format='NDHWC'
  arguments: {output_size: [3, 1, 2, 7, [2, 5, 3], [4, null, 2]]}
  where: [c >= 1, d >= 1, h >= 1, w >= 1]
  work: 3000
regions:
  typical: {output_size: [4, 3], dims: [{b: 2, c: 3, d: 5, h: 6, w: 7}]}
