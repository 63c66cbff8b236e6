op: conj
summary: The complex conjugate.
follows: Array API 2024.12, elementwise functions, conj
signature: conj(x, name=None)
family: unary
oracle: arithmetic:conj
dtypes: [complex64, complex128]
optional_dtypes: []
bindings:
  paddle: paddle.conj
  torch: torch.conj_physical(x)
  tensorflow: tensorflow.math.conj(x)
  jax: jax.numpy.conj(x)
  scipy: numpy.conj(x)
