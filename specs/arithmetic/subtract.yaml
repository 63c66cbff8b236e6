op: subtract
summary: The difference.
follows: Array API 2024.12, elementwise functions, subtract
signature: subtract(x, y, name=None)
family: arithmetic
oracle: arithmetic:subtract
bindings:
  paddle: paddle.subtract
  torch: torch.subtract(x, y)
  tensorflow: tensorflow.math.subtract(x, y)
  jax: jax.numpy.subtract(x, y)
  scipy: numpy.subtract(x, y)
