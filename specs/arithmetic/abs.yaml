op: abs
summary: The size of a number.
follows: Array API 2024.12, elementwise functions, abs
signature: abs(x, name=None)
family: unary
oracle: arithmetic:absolute
dtypes: [float32, float64, float16, bfloat16, complex64, complex128, int8, int16, int32, int64, uint8]
outputs: {out: real}
accuracy: {contract: ulp}
bindings:
  paddle: paddle.abs
  torch: torch.abs(x)
  tensorflow: tensorflow.math.abs(x)
  jax: jax.numpy.abs(x)
  scipy: numpy.abs(x)
