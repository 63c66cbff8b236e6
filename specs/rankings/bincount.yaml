op: bincount
summary: The sum of the weights of each whole number.
follows: Paddle 3.3, paddle.bincount
signature: bincount(x, weights, minlength=0, name=None)
family: array-function
oracle: rankings:bincount
tensors: {weights: same, x: int64}
graphs: false
bindings:
  paddle: paddle.bincount
  torch: torch.bincount(x, weights, minlength)
  scipy: numpy.bincount(x, weights, minlength)
domain:
  shapes: (n), (n)
  arguments: {minlength: [0, 3, 40]}
  where: [x >= 0]
regions:
  typical: {x: "integers(0, 9)", shapes: [[67]]}
