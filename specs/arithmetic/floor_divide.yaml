op: floor_divide
summary: The floor of the quotient.
follows: Array API 2024.12, elementwise functions, floor_divide
signature: floor_divide(x, y, name=None)
family: division
oracle: arithmetic:floor_divide
readings: [The floor of the exact quotient and that of the rounded one are both right.]
domain: {scalars: [x, y]}
bindings:
  paddle: paddle.floor_divide
  torch: torch.floor_divide(x, y)
  tensorflow: tensorflow.math.floordiv(x, y)
  jax: jax.numpy.floor_divide(x, y)
  scipy: numpy.floor_divide(x, y)
