op: log
summary: The natural logarithm.
follows: Array API 2024.12, elementwise functions, log
signature: log(x, name=None)
family: cut-function
oracle: elementary:log
bindings:
  paddle: paddle.log
  torch: torch.log(x)
  tensorflow: tensorflow.math.log(x)
  jax: jax.numpy.log(x)
  scipy: numpy.log(x)
regions:
  moderate: {x: "pairs(log(2**-6, 2**6), uniform(-12, 12))"}
  tails: {x: "pairs(log(8, max**0.25), uniform(-4, 4))"}
