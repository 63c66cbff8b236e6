op: bitwise_left_shift
summary: The bits of x, moved left by y places.
follows: Array API 2024.12, elementwise functions, bitwise_left_shift
signature: bitwise_left_shift(x, y, is_arithmetic=True, name=None)
family: shift
oracle: arithmetic:bitwise_left_shift
bindings:
  paddle: paddle.bitwise_left_shift
  torch: torch.bitwise_left_shift(x, y)
  tensorflow: tensorflow.bitwise.left_shift(x, y)
  jax: jax.numpy.bitwise_left_shift(x, y)
  scipy: numpy.bitwise_left_shift(x, y)
regions: {logical: {x: anywhere(), y: "integers(0, 7)", is_arithmetic: false}}
clauses:
  logical: {says: A shift that is not arithmetic brings in zeros., source: convention, regions: [logical]}
