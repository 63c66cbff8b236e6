op: sin
summary: The sine.
follows: Array API 2024.12, elementwise functions, sin
signature: sin(x, name=None)
family: periodic
oracle: elementary:sin
bindings:
  paddle: paddle.sin
  torch: torch.sin(x)
  tensorflow: tensorflow.math.sin(x)
  jax: jax.numpy.sin(x)
  scipy: numpy.sin(x)
