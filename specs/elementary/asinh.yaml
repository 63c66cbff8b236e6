op: asinh
summary: The inverse hyperbolic sine.
follows: Array API 2024.12, elementwise functions, asinh
signature: asinh(x, name=None)
family: cut-function
oracle: elementary:asinh
bindings:
  paddle: paddle.asinh
  torch: torch.asinh(x)
  tensorflow: tensorflow.math.asinh(x)
  jax: jax.numpy.asinh(x)
  scipy: numpy.asinh(x)
