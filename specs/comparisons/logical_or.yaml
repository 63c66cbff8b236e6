op: logical_or
summary: Whether either is true, or not zero.
follows: Array API 2024.12, elementwise functions, logical_or
signature: logical_or(x, y, name=None)
family: comparison
oracle: comparisons:logical_or
dtypes: [bool, float32, float64, int32, int64]
optional_dtypes: [float32, float64, int32, int64]
bindings:
  paddle: paddle.logical_or
  torch: torch.logical_or(x, y)
  tensorflow: tensorflow.math.logical_or(x, y)
  jax: jax.numpy.logical_or(x, y)
  scipy: numpy.logical_or(x, y)
regions: {narrower: null}
