op: glu
summary: One half of each line, times the sigmoid of the other.
follows: Paddle 3.3, paddle.nn.functional.glu
signature: glu(x, axis=-1, name=None)
family: formula
oracle: gates:glu
bindings:
  paddle: paddle.nn.functional.glu
  torch: torch.nn.functional.glu(x, axis)
  jax: jax.nn.glu(x, axis)
domain:
  arguments: {axis: axis(x)}
  where: [rank >= 1, length >= 2, length % 2 == 0]
regions:
  typical: {shapes: [[5, 14]]}
