op: acos
summary: The inverse cosine.
follows: Array API 2024.12, elementwise functions, acos
signature: acos(x, name=None)
family: cut-function
oracle: elementary:acos
bindings:
  paddle: paddle.acos
  torch: torch.acos(x)
  tensorflow: tensorflow.math.acos(x)
  jax: jax.numpy.acos(x)
  scipy: numpy.acos(x)
regions:
  tails: {dtypes: [complex64, complex128]}
