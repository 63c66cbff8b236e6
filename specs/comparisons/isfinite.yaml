op: isfinite
summary: Whether it is neither infinite nor NaN.
follows: Array API 2024.12, elementwise functions, isfinite
signature: isfinite(x, name=None)
family: predicate
oracle: comparisons:isfinite
bindings:
  paddle: paddle.isfinite
  torch: torch.isfinite(x)
  tensorflow: tensorflow.math.is_finite(x)
  jax: jax.numpy.isfinite(x)
  scipy: numpy.isfinite(x)
