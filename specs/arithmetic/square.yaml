op: square
summary: x times x.
follows: Array API 2024.12, elementwise functions, square
signature: square(x, name=None)
family: function
oracle: arithmetic:square
dtypes: [float32, float64, float16, bfloat16, complex64, complex128, int8, int16, int32, int64, uint8]
bindings:
  paddle: paddle.square
  torch: torch.square(x)
  tensorflow: tensorflow.math.square(x)
  jax: jax.numpy.square(x)
  scipy: numpy.square(x)
regions:
  typical: {x: "pairs(signed(uniform(1, 9)), signed(uniform(1, 9)))"}
  small: &inexact {dtypes: [float32, float64, float16, bfloat16, complex64, complex128]}
  near-one: null
  whole-range: {x: "pairs(anywhere(), uniform(-9, 9))"}
clauses: {complex-special-values: {strict: true}}
