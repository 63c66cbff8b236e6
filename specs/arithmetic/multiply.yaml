op: multiply
summary: The product.
follows: Array API 2024.12, elementwise functions, multiply
signature: multiply(x, y, name=None)
family: product
oracle: arithmetic:multiply
bindings:
  paddle: paddle.multiply
  torch: torch.multiply(x, y)
  tensorflow: tensorflow.math.multiply(x, y)
  jax: jax.numpy.multiply(x, y)
  scipy: numpy.multiply(x, y)
