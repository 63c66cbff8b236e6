op: hardsigmoid
summary: A line held between 0 and 1.
follows: Paddle 3.3, paddle.nn.functional.hardsigmoid
signature: hardsigmoid(x, slope=0.1666667, offset=0.5, name=None)
family: formula
oracle: gates:hardsigmoid
bindings:
  paddle: paddle.nn.functional.hardsigmoid
  torch: torch.nn.functional.hardsigmoid(x)
  jax: jax.nn.hard_sigmoid(x)
domain:
  arguments: {slope: [0.1666667, 0.2], offset: [0.5, 0.3]}
regions:
  typical: {x: "uniform(-5, 5)", shapes: [[131]]}
