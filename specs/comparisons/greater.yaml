op: greater
summary: x > y.
follows: Array API 2024.12, elementwise functions, greater
signature: greater(x, y, name=None)
family: comparison
oracle: comparisons:greater
excludes: {complex64: &unordered Complex numbers have no order., complex128: *unordered}
bindings:
  paddle: paddle.greater_than
  torch: torch.greater(x, y)
  tensorflow: tensorflow.math.greater(x, y)
  jax: jax.numpy.greater(x, y)
  scipy: numpy.greater(x, y)
