op: logical_not
summary: Whether it is false, or zero.
follows: Array API 2024.12, elementwise functions, logical_not
signature: logical_not(x, name=None)
family: predicate
oracle: comparisons:logical_not
dtypes: [bool, float32, float64, int32, int64, int8, int16, complex64, complex128]
optional_dtypes: [float32, float64, int32, int64, int8, int16, complex64, complex128]
bindings:
  paddle: paddle.logical_not
  torch: torch.logical_not(x)
  tensorflow: tensorflow.math.logical_not(x)
  jax: jax.numpy.logical_not(x)
  scipy: numpy.logical_not(x)
regions: {typical: {x: "pairs(integers(-1, 1), integers(0, 1))"}}
clauses:  # the other dtypes differ only in their test for zero
  structure: &usual {dtypes: [bool, float32, float64, int32, int64]}
  scalar-path: *usual
waivers: [{clause: dtypes, dtypes: [int8, int16, complex64, complex128], reason: nobody has promised these}]
