op: isnan
summary: Whether it, or either part, is NaN.
follows: Array API 2024.12, elementwise functions, isnan
signature: isnan(x, name=None)
family: predicate
oracle: comparisons:isnan
bindings:
  paddle: paddle.isnan
  torch: torch.isnan(x)
  tensorflow: tensorflow.math.is_nan(x)
  jax: jax.numpy.isnan(x)
  scipy: numpy.isnan(x)
