op: cosh
summary: The hyperbolic cosine.
follows: Array API 2024.12, elementwise functions, cosh
signature: cosh(x, name=None)
family: function
oracle: elementary:cosh
bindings:
  paddle: paddle.cosh
  torch: torch.cosh(x)
  tensorflow: tensorflow.math.cosh(x)
  jax: jax.numpy.cosh(x)
  scipy: numpy.cosh(x)
