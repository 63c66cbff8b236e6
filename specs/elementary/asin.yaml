op: asin
summary: The inverse sine.
follows: Array API 2024.12, elementwise functions, asin
signature: asin(x, name=None)
family: cut-function
oracle: elementary:asin
bindings:
  paddle: paddle.asin
  torch: torch.asin(x)
  tensorflow: tensorflow.math.asin(x)
  jax: jax.numpy.asin(x)
  scipy: numpy.asin(x)
regions:
  tails: {dtypes: [complex64, complex128]}
