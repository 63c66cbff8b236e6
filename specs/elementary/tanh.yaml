op: tanh
summary: The hyperbolic tangent.
follows: Array API 2024.12, elementwise functions, tanh
signature: tanh(x, name=None)
family: saturating
oracle: elementary:tanh
bindings:
  paddle: paddle.tanh
  torch: torch.tanh(x)
  tensorflow: tensorflow.math.tanh(x)
  jax: jax.numpy.tanh(x)
  scipy: numpy.tanh(x)
