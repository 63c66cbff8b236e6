op: maximum
summary: The greater of two, and NaN if either is.
follows: Array API 2024.12, elementwise functions, maximum
signature: maximum(x, y, name=None)
family: binary
oracle: comparisons:maximum
accuracy: {contract: exact}
bindings:
  paddle: paddle.maximum
  torch: torch.maximum(x, y)
  tensorflow: tensorflow.math.maximum(x, y)
  jax: jax.numpy.maximum(x, y)
  scipy: numpy.maximum(x, y)
regions: {zeros: null}
