op: greater_equal
summary: x >= y.
follows: Array API 2024.12, elementwise functions, greater_equal
signature: greater_equal(x, y, name=None)
family: comparison
oracle: comparisons:greater_equal
excludes: {complex64: &unordered Complex numbers have no order., complex128: *unordered}
bindings:
  paddle: paddle.greater_equal
  torch: torch.greater_equal(x, y)
  tensorflow: tensorflow.math.greater_equal(x, y)
  jax: jax.numpy.greater_equal(x, y)
  scipy: numpy.greater_equal(x, y)
