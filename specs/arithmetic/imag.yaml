op: imag
summary: The imaginary part.
follows: Array API 2024.12, elementwise functions, imag
signature: imag(x, name=None)
family: unary
oracle: arithmetic:imag
dtypes: [complex64, complex128]
optional_dtypes: []
outputs: {out: real}
bindings:
  paddle: paddle.imag
  torch: torch.imag(x)
  tensorflow: tensorflow.math.imag(x)
  jax: jax.numpy.imag(x)
  scipy: numpy.imag(x)
clauses: {inputs-unchanged: {strict: true}}
