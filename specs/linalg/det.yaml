op: det
summary: The determinant.
follows: Array API 2024.12, linear algebra extension, det
signature: det(x, name=None)
family: linear-algebra
oracle: linear_systems:det
bindings:
  paddle: paddle.linalg.det
  torch: torch.linalg.det(x)
  tensorflow: tensorflow.linalg.det(x)
  jax: jax.numpy.linalg.det(x)
  scipy: numpy.linalg.det(x)
regions: {singular: {x: deficient(), dims: [{batch: 8, n: 3}], dtypes: [float32, float64]}}
