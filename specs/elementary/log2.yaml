op: log2
summary: The logarithm to base 2.
follows: Array API 2024.12, elementwise functions, log2
signature: log2(x, name=None)
family: cut-function
oracle: elementary:log2
bindings:
  paddle: paddle.log2
  torch: torch.log2(x)
  jax: jax.numpy.log2(x)
  scipy: numpy.log2(x)
regions:
  moderate: {x: "pairs(log(2**-6, 2**6), uniform(-12, 12))"}
  tails: {x: "pairs(log(8, max**0.25), uniform(-4, 4))"}
