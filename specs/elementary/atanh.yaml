op: atanh
summary: The inverse hyperbolic tangent.
follows: Array API 2024.12, elementwise functions, atanh
signature: atanh(x, name=None)
family: cut-function
oracle: elementary:atanh
bindings:
  paddle: paddle.atanh
  torch: torch.atanh(x)
  tensorflow: tensorflow.math.atanh(x)
  jax: jax.numpy.atanh(x)
  scipy: numpy.atanh(x)
regions:
  tails: {dtypes: [complex64, complex128]}
