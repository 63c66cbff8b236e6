op: instance_norm
summary: Each channel of each image, less its mean and over its deviation.
follows: Paddle 3.3, paddle.nn.functional.instance_norm
signature: instance_norm(x, weight=None, bias=None, eps=1e-05)
family: formula
oracle: normalisations:instance_norm
tensors: [x, weight, bias]
excludes:
  running_mean: &unused Paddle does not read it.
  running_var: *unused
  use_input_stats: *unused
  momentum: *unused
  data_format: It takes only channels that come first.
bindings:
  paddle: paddle.nn.functional.instance_norm(x, weight=weight, bias=bias, eps=eps)
  torch: torch.nn.functional.instance_norm(x, weight=weight, bias=bias, eps=eps)
domain:
  shapes:
    - (b, c, h, w), (c), (c)
    - (b, c, w), (c), (c)
    - (b, c, d, h, w), (c), (c)
  arguments: {eps: [1e-05, 0.1]}
  where: [b >= 1, c >= 1, d >= 1, h >= 1, w >= 2]
regions:
  typical: {weight: normal(), bias: normal(), dims: [{b: 2, c: 3, h: 5, w: 7}]}
  options: {like: typical, x: ["normal(30, 1)", "normal(0, 0.003)"]}
  special: {like: typical, x: "sprinkle(normal(), choice(nan, inf), 0.01)"}
