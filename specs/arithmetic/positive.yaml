op: positive
summary: x itself.
follows: Array API 2024.12, elementwise functions, positive
signature: positive(x, name=None)
family: unary
oracle: arithmetic:positive
dtypes: [float32, float64, float16, bfloat16, complex64, complex128, int8, int16, int32, int64, uint8]
bindings:
  paddle: paddle.positive
  torch: torch.positive(x)
  jax: jax.numpy.positive(x)
  scipy: numpy.positive(x)
clauses: {inputs-unchanged: {strict: true}}
