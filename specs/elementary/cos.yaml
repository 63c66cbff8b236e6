op: cos
summary: The cosine.
follows: Array API 2024.12, elementwise functions, cos
signature: cos(x, name=None)
family: periodic
oracle: elementary:cos
bindings:
  paddle: paddle.cos
  torch: torch.cos(x)
  tensorflow: tensorflow.math.cos(x)
  jax: jax.numpy.cos(x)
  scipy: numpy.cos(x)
