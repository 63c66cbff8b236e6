op: conj
summary: The complex conjugate.
follows: Array API 2024.12, elementwise functions, conj
signature: conj(x, name=None)
family: unary
oracle: arithmetic:conj
dtypes: [complex64, complex128, float32, float64, int32, int64]
optional_dtypes: [float32, float64, int32, int64]
bindings:
  paddle: paddle.conj
  torch: torch.conj_physical(x)
  tensorflow: tensorflow.math.conj(x)
  jax: jax.numpy.conj(x)
  scipy: numpy.conj(x)
clauses:  # a real number is only copied, so few cases will do
  structure: &complex {dtypes: [complex64, complex128]}
  structure-gradient: *complex
  scalar-path: *complex
waivers: [{clause: dtypes, dtypes: [float32, float64, int32, int64], reason: nobody has promised real numbers}]
