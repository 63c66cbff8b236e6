op: reciprocal
summary: 1 / x.
follows: Array API 2024.12, elementwise functions, reciprocal
signature: reciprocal(x, name=None)
family: function
oracle: arithmetic:reciprocal
bindings:
  paddle: paddle.reciprocal
  torch: torch.reciprocal(x)
  tensorflow: tensorflow.math.reciprocal(x)
  jax: jax.numpy.reciprocal(x)
  scipy: numpy.reciprocal(x)
regions: {subnormal: {dtypes: [float32, float64, float16, bfloat16]}}
clauses: {complex-special-values: {strict: true}}
