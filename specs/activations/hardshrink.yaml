op: hardshrink
summary: x, or 0 where it is within a threshold of 0.
follows: Paddle 3.3, paddle.nn.functional.hardshrink
signature: hardshrink(x, threshold=0.5, name=None)
family: formula
oracle: gates:hardshrink
bindings:
  paddle: paddle.nn.functional.hardshrink
  torch: torch.nn.functional.hardshrink(x, threshold)
domain:
  arguments: {threshold: [0.5, 0.1, 2.0]}
regions:
  typical: {shapes: [[131]]}
  edge: {like: typical, x: "nudged(choice(0.5, -0.5))"}
clauses:
  edge: {says: The threshold itself gives 0., source: convention, regions: [edge]}
