op: atan2
summary: The angle of the point (y, x).
follows: Array API 2024.12, elementwise functions, atan2
signature: atan2(x, y, name=None)
family: binary
oracle: elementary:atan2
dtypes: [float32, float64, float16, bfloat16]
bindings:
  paddle: paddle.atan2
  torch: torch.atan2(x, y)
  tensorflow: tensorflow.math.atan2(x, y)
  jax: jax.numpy.atan2(x, y)
  scipy: numpy.atan2(x, y)
