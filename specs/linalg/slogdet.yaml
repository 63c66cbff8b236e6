op: slogdet
summary: The sign of the determinant, and the logarithm of its size, on a first axis.
follows: Array API 2024.12, linear algebra extension, slogdet
signature: slogdet(x, name=None)
family: linear-algebra
oracle: linear_systems:slogdet
bindings:
  paddle: paddle.linalg.slogdet
  torch: torch.stack(torch.linalg.slogdet(x))
  tensorflow: tensorflow.stack(tensorflow.linalg.slogdet(x))
  jax: jax.numpy.stack(jax.numpy.linalg.slogdet(x))
  scipy: numpy.stack(numpy.linalg.slogdet(x))
regions:
  extreme: {x: "each_scaled(conditioned(2, 8), tiny**0.25, max**0.25)", dims: [{batch: 8, n: 8}]}
  large: {x: "each_scaled(conditioned(2, 8), 0.01, 100)", dims: [{batch: 2, n: 65}]}
