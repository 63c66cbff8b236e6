op: floor
summary: The greatest whole number that is not above x.
follows: Array API 2024.12, elementwise functions, floor
signature: floor(x, name=None)
family: rounding
oracle: comparisons:floor
bindings:
  paddle: paddle.floor
  torch: torch.floor(x)
  tensorflow: tensorflow.math.floor(x)
  jax: jax.numpy.floor(x)
  scipy: numpy.floor(x)
