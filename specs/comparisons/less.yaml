op: less
summary: x < y.
follows: Array API 2024.12, elementwise functions, less
signature: less(x, y, name=None)
family: comparison
oracle: comparisons:less
excludes: {complex64: &unordered Complex numbers have no order., complex128: *unordered}
bindings:
  paddle: paddle.less_than
  torch: torch.less(x, y)
  tensorflow: tensorflow.math.less(x, y)
  jax: jax.numpy.less(x, y)
  scipy: numpy.less(x, y)
