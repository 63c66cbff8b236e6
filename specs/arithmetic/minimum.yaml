op: minimum
summary: The lesser of two, and NaN if either is.
follows: Array API 2024.12, elementwise functions, minimum
signature: minimum(x, y, name=None)
family: binary
oracle: comparisons:minimum
accuracy: {contract: exact}
bindings:
  paddle: paddle.minimum
  torch: torch.minimum(x, y)
  tensorflow: tensorflow.math.minimum(x, y)
  jax: jax.numpy.minimum(x, y)
  scipy: numpy.minimum(x, y)
regions: {zeros: null}
