op: exp
summary: The exponential.
follows: Array API 2024.12, elementwise functions, exp
signature: exp(x, name=None)
family: function
oracle: elementary:exp
bindings:
  paddle: paddle.exp
  torch: torch.exp(x)
  tensorflow: tensorflow.math.exp(x)
  jax: jax.numpy.exp(x)
  scipy: numpy.exp(x)
