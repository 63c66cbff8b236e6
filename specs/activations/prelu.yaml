op: prelu
summary: x above 0, and x times its channel's slope below.
follows: Paddle 3.3, paddle.nn.functional.prelu
signature: prelu(x, weight, data_format='NCHW', name=None)
family: formula
oracle: gates:prelu
tensors: [x, weight]
excludes:
  data_format=NC: &same It says no more than the default, that the channels come first.
  data_format=NCL: *same
  data_format=NCDHW: *same
bindings:
  paddle: paddle.nn.functional.prelu
  torch: torch.nn.functional.prelu(x, weight)
domain:
  shapes:
    - (b, c, h, w), (c)
    - (b, c), (c)
    - (b, c, w), (c)
    - (..., c), (1)
    - (b, h, w, c), (c) with data_format='NHWC'
    - (b, w, c), (c) with data_format='NLC'
    - (b, d, h, w, c), (c) with data_format='NDHWC'
  where: [c >= 1]
regions:
  typical: {weight: normal(), dims: [{b: 2, c: 3, h: 4, w: 5}]}
