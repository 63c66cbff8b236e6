op: not_equal
summary: x != y, which is true for NaN.
follows: Array API 2024.12, elementwise functions, not_equal
signature: not_equal(x, y, name=None)
family: comparison
oracle: comparisons:not_equal
dtypes: [float32, float64, float16, bfloat16, complex64, complex128, int8, int16, int32, int64, uint8, bool]
bindings:
  paddle: paddle.not_equal
  torch: torch.not_equal(x, y)
  tensorflow: tensorflow.math.not_equal(x, y)
  jax: jax.numpy.not_equal(x, y)
  scipy: numpy.not_equal(x, y)
