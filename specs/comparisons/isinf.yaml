op: isinf
summary: Whether it, or either part, is infinite.
follows: Array API 2024.12, elementwise functions, isinf
signature: isinf(x, name=None)
family: predicate
oracle: comparisons:isinf
bindings:
  paddle: paddle.isinf
  torch: torch.isinf(x)
  tensorflow: tensorflow.math.is_inf(x)
  jax: jax.numpy.isinf(x)
  scipy: numpy.isinf(x)
