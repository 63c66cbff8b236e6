op: atan
summary: The inverse tangent.
follows: Array API 2024.12, elementwise functions, atan
signature: atan(x, name=None)
family: cut-function
oracle: elementary:atan
bindings:
  paddle: paddle.atan
  torch: torch.atan(x)
  tensorflow: tensorflow.math.atan(x)
  jax: jax.numpy.atan(x)
  scipy: numpy.atan(x)
