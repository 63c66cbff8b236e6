op: dropout3d
summary: Sets each whole channel to 0 with the chance p, and scales the others by 1 / (1 - p).
follows: Paddle 3.3, paddle.nn.functional.dropout3d
declares: dropout3d(x, p=0.5, training=True, data_format='NCDHW', name=None)
signature: dropout3d(x, count, p=0.5, seed=0)
call: dropout3d(copies(x, count), p).sum([2, 3, 4])
family: dropping
oracle: random_functions:channel_dropout
excludes:
  training: Without it nothing is random.
  data_format: It only says which axis dropout is given.
  bfloat16: &other-dtype The statistical tests are for the wide real floats.
  complex64: *other-dtype
  complex128: *other-dtype
  int32: *other-dtype
  int64: *other-dtype
  bool: *other-dtype
bindings:
  paddle: paddle.nn.functional.dropout3d
  torch: torch.nn.functional.dropout3d
domain:
  shapes: (c, d, h, w)
  where: [0 <= p <= 1, d >= 1, h >= 1, w >= 1]
  longest: {d: 3, h: 3, w: 3}
regions:
  typical: {shapes: [[3, 2, 1, 2]]}
  varied: {like: typical, x: "log(1e-3, 1e6)"}
  many: {like: typical, count: 262144}
