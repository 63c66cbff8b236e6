op: logical_and
summary: Whether both are true, or not zero.
follows: Array API 2024.12, elementwise functions, logical_and
signature: logical_and(x, y, name=None)
family: comparison
oracle: comparisons:logical_and
dtypes: [bool, float32, float64, int32, int64, int8, int16, complex64, complex128]
optional_dtypes: [float32, float64, int32, int64, int8, int16, complex64, complex128]
bindings:
  paddle: paddle.logical_and
  torch: torch.logical_and(x, y)
  tensorflow: tensorflow.math.logical_and(x, y)
  jax: jax.numpy.logical_and(x, y)
  scipy: numpy.logical_and(x, y)
regions: {narrower: null}
clauses:  # the other dtypes differ only in their test for zero
  structure: &usual {dtypes: [bool, float32, float64, int32, int64]}
  scalar-path: *usual
waivers: [{clause: dtypes, dtypes: [int8, int16, complex64, complex128], reason: nobody has promised these}]
