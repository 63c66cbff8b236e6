op: softshrink
summary: x moved toward 0 by a threshold, and no further.
follows: Paddle 3.3, paddle.nn.functional.softshrink
signature: softshrink(x, threshold=0.5, name=None)
family: formula
oracle: gates:softshrink
bindings:
  paddle: paddle.nn.functional.softshrink
  torch: torch.nn.functional.softshrink(x, threshold)
domain:
  arguments: {threshold: [0.5, 0.1, 2.0]}
regions:
  typical: {shapes: [[131]]}
