op: sqrt
summary: The square root.
follows: Array API 2024.12, elementwise functions, sqrt
signature: sqrt(x, name=None)
family: cut-function
oracle: elementary:sqrt
bindings:
  paddle: paddle.sqrt
  torch: torch.sqrt(x)
  tensorflow: tensorflow.math.sqrt(x)
  jax: jax.numpy.sqrt(x)
  scipy: numpy.sqrt(x)
regions:
  moderate: {x: "pairs(log(2**-6, 2**6), uniform(-12, 12))"}
  tails: {x: "pairs(log(8, max**0.25), uniform(-4, 4))"}
