op: expm1
summary: exp(x) - 1, without cancellation.
follows: Array API 2024.12, elementwise functions, expm1
signature: expm1(x, name=None)
family: saturating
oracle: elementary:expm1
bindings:
  paddle: paddle.expm1
  torch: torch.expm1(x)
  tensorflow: tensorflow.math.expm1(x)
  jax: jax.numpy.expm1(x)
  scipy: numpy.expm1(x)
