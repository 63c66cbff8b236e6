op: dropout1d
summary: Sets each whole channel to 0 with the chance p, and scales the others by 1 / (1 - p).
follows: Paddle 3.3, paddle.nn.functional.dropout1d
declares: dropout1d(input, p=0.5, training=True, inplace=False)
signature: dropout1d(x, count, p=0.5, seed=0)
call: dropout1d(copies(x, count), p).sum([2])
family: dropping
oracle: random_functions:channel_dropout
excludes:
  training: Without it nothing is random.
  inplace: It only says where the result goes.
  bfloat16: &other-dtype The statistical tests are for the wide real floats.
  complex64: *other-dtype
  complex128: *other-dtype
  int32: *other-dtype
  int64: *other-dtype
  bool: *other-dtype
bindings:
  paddle: paddle.nn.functional.dropout1d
  torch: torch.nn.functional.dropout1d
domain:
  shapes: (c, w)
  where: [0 <= p <= 1, w >= 1]
  longest: {w: 3}
regions:
  typical: {shapes: [[3, 2]]}
  varied: {like: typical, x: "log(1e-3, 1e6)"}
  many: {like: typical, count: 262144}
  wide: {like: typical, count: 64, shapes: [[17, 19]]}
