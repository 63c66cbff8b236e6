op: celu
summary: x above 0, and alpha (exp(x / alpha) - 1) below.
follows: Paddle 3.3, paddle.nn.functional.celu
signature: celu(x, alpha=1.0, name=None)
family: formula
oracle: gates:celu
bindings:
  paddle: paddle.nn.functional.celu
  torch: torch.nn.functional.celu(x, alpha)
  jax: jax.nn.celu(x, alpha)
domain:
  arguments: {alpha: [1.0, 0.3, 2.0]}
regions:
  typical: {shapes: [[131]]}
