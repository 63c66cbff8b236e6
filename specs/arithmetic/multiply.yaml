op: multiply
summary: The product.
follows: Array API 2024.12, elementwise functions, multiply
signature: multiply(x, y, name=None)
family: product
dtypes: [float32, float64, float16, bfloat16, complex64, complex128, int8, int16, int32, int64, uint8, float8_e4m3fn,
  float4_e2m1fn]
oracle: arithmetic:multiply
bindings:
  paddle: paddle.multiply
  torch: torch.multiply(x, y)
  tensorflow: tensorflow.math.multiply(x, y)
  jax: jax.numpy.multiply(x, y)
  scipy: numpy.multiply(x, y)
