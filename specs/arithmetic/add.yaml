op: add
summary: The sum.
follows: Array API 2024.12, elementwise functions, add
signature: add(x, y, name=None)
family: arithmetic
oracle: arithmetic:add
bindings:
  paddle: paddle.add
  torch: torch.add(x, y)
  tensorflow: tensorflow.math.add(x, y)
  jax: jax.numpy.add(x, y)
  scipy: numpy.add(x, y)
