op: negative
summary: "-x."
follows: Array API 2024.12, elementwise functions, negative
signature: negative(x, name=None)
family: unary
oracle: arithmetic:negative
dtypes: [float32, float64, float16, bfloat16, complex64, complex128, int8, int16, int32, int64, uint8]
bindings:
  paddle: paddle.negative
  torch: torch.negative(x)
  tensorflow: tensorflow.math.negative(x)
  jax: jax.numpy.negative(x)
  scipy: numpy.negative(x)
