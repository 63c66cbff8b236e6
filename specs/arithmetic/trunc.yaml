op: trunc
summary: x without its fraction.
follows: Array API 2024.12, elementwise functions, trunc
signature: trunc(x, name=None)
family: rounding
oracle: comparisons:trunc
bindings:
  paddle: paddle.trunc(x)
  torch: torch.trunc(x)
  jax: jax.numpy.trunc(x)
  scipy: numpy.trunc(x)
