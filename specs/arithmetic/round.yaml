op: round
summary: The nearest whole number, and of two the even one.
follows: Array API 2024.12, elementwise functions, round
signature: round(x, name=None)
family: rounding
oracle: comparisons:round_to_even
dtypes: [float32, float64, float16, bfloat16, complex64, complex128, int8, int16, int32, int64, uint8]
bindings:
  paddle: paddle.round
  torch: torch.round(x)
  tensorflow: tensorflow.math.round(x)
  jax: jax.numpy.round(x)
  scipy: numpy.round(x)
