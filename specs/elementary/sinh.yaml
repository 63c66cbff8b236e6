op: sinh
summary: The hyperbolic sine.
follows: Array API 2024.12, elementwise functions, sinh
signature: sinh(x, name=None)
family: function
oracle: elementary:sinh
bindings:
  paddle: paddle.sinh
  torch: torch.sinh(x)
  tensorflow: tensorflow.math.sinh(x)
  jax: jax.numpy.sinh(x)
  scipy: numpy.sinh(x)
