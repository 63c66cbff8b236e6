op: bitwise_xor
summary: The bits that are set in just one.
follows: Array API 2024.12, elementwise functions, bitwise_xor
signature: bitwise_xor(x, y, name=None)
family: bitwise
oracle: arithmetic:bitwise_xor
bindings:
  paddle: paddle.bitwise_xor
  torch: torch.bitwise_xor(x, y)
  tensorflow: tensorflow.bitwise.bitwise_xor(x, y)
  jax: jax.numpy.bitwise_xor(x, y)
  scipy: numpy.bitwise_xor(x, y)
