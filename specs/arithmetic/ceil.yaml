op: ceil
summary: The least whole number that is not below x.
follows: Array API 2024.12, elementwise functions, ceil
signature: ceil(x, name=None)
family: rounding
oracle: comparisons:ceil
bindings:
  paddle: paddle.ceil
  torch: torch.ceil(x)
  tensorflow: tensorflow.math.ceil(x)
  jax: jax.numpy.ceil(x)
  scipy: numpy.ceil(x)
