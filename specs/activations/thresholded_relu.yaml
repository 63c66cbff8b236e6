op: thresholded_relu
summary: x above a threshold, and a constant elsewhere.
follows: Paddle 3.3, paddle.nn.functional.thresholded_relu
signature: thresholded_relu(x, threshold=1.0, value=0.0, name=None)
family: formula
oracle: gates:thresholded_relu
bindings:
  paddle: paddle.nn.functional.thresholded_relu
  torch: torch.nn.functional.threshold(x, threshold, value)
domain:
  arguments: {threshold: [1.0, -0.3], value: [0.0, 0.7]}
regions:
  typical: {shapes: [[131]]}
