op: real
summary: The real part.
follows: Array API 2024.12, elementwise functions, real
signature: real(x, name=None)
family: unary
oracle: arithmetic:real
dtypes: [complex64, complex128]
optional_dtypes: []
outputs: {out: real}
bindings:
  paddle: paddle.real
  torch: torch.real(x)
  tensorflow: tensorflow.math.real(x)
  jax: jax.numpy.real(x)
  scipy: numpy.real(x)
clauses: {inputs-unchanged: {strict: true}}
