op: inv
summary: The inverse.
follows: Array API 2024.12, linear algebra extension, inv
signature: inv(x, name=None)
family: linear-algebra
oracle: linear_systems:inv
bindings:
  paddle: paddle.linalg.inv
  torch: torch.linalg.inv(x)
  tensorflow: tensorflow.linalg.inv(x)
  jax: jax.numpy.linalg.inv(x)
  scipy: numpy.linalg.inv(x)
