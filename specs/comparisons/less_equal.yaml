op: less_equal
summary: x <= y.
follows: Array API 2024.12, elementwise functions, less_equal
signature: less_equal(x, y, name=None)
family: comparison
oracle: comparisons:less_equal
excludes: {complex64: &unordered Complex numbers have no order., complex128: *unordered}
bindings:
  paddle: paddle.less_equal
  torch: torch.less_equal(x, y)
  tensorflow: tensorflow.math.less_equal(x, y)
  jax: jax.numpy.less_equal(x, y)
  scipy: numpy.less_equal(x, y)
