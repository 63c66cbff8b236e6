op: bitwise_or
summary: The bits that are set in either.
follows: Array API 2024.12, elementwise functions, bitwise_or
signature: bitwise_or(x, y, name=None)
family: bitwise
oracle: arithmetic:bitwise_or
bindings:
  paddle: paddle.bitwise_or
  torch: torch.bitwise_or(x, y)
  tensorflow: tensorflow.bitwise.bitwise_or(x, y)
  jax: jax.numpy.bitwise_or(x, y)
  scipy: numpy.bitwise_or(x, y)
