op: hardtanh
summary: x held between two bounds.
follows: Paddle 3.3, paddle.nn.functional.hardtanh
signature: hardtanh(x, min=-1.0, max=1.0, name=None)
family: formula
oracle: gates:hardtanh
bindings:
  paddle: paddle.nn.functional.hardtanh
  torch: torch.nn.functional.hardtanh(x, min, max)
  jax: jax.nn.hard_tanh(x)
domain:
  arguments: {min: [-1.0, -0.3], max: [1.0, 2.7]}
regions:
  typical: {shapes: [[131]]}
