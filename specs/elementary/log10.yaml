op: log10
summary: The logarithm to base 10.
follows: Array API 2024.12, elementwise functions, log10
signature: log10(x, name=None)
family: cut-function
oracle: elementary:log10
bindings:
  paddle: paddle.log10
  torch: torch.log10(x)
  jax: jax.numpy.log10(x)
  scipy: numpy.log10(x)
regions:
  moderate: {x: "pairs(log(2**-6, 2**6), uniform(-12, 12))"}
  tails: {x: "pairs(log(8, max**0.25), uniform(-4, 4))"}
