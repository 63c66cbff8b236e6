op: bitwise_and
summary: The bits that are set in both.
follows: Array API 2024.12, elementwise functions, bitwise_and
signature: bitwise_and(x, y, name=None)
family: bitwise
oracle: arithmetic:bitwise_and
bindings:
  paddle: paddle.bitwise_and
  torch: torch.bitwise_and(x, y)
  tensorflow: tensorflow.bitwise.bitwise_and(x, y)
  jax: jax.numpy.bitwise_and(x, y)
  scipy: numpy.bitwise_and(x, y)
