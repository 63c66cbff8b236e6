op: equal
summary: x == y, which is false for NaN.
follows: Array API 2024.12, elementwise functions, equal
signature: equal(x, y, name=None)
family: comparison
oracle: comparisons:equal
dtypes: [float32, float64, float16, bfloat16, complex64, complex128, int8, int16, int32, int64, uint8, bool]
bindings:
  paddle: paddle.equal
  torch: torch.eq(x, y)
  tensorflow: tensorflow.math.equal(x, y)
  jax: jax.numpy.equal(x, y)
  scipy: numpy.equal(x, y)
