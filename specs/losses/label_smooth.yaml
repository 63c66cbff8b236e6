op: label_smooth
summary: Labels blended with a prior, which by default is even.
follows: Paddle 3.3, paddle.nn.functional.label_smooth
signature: label_smooth(label, prior_dist=None, epsilon=0.1, name=None)
family: formula
oracle: objectives:label_smooth
tensors: [label, prior_dist]
bindings:
  paddle: paddle.nn.functional.label_smooth
domain:
  shapes: (..., c), (1, c)
  arguments: {epsilon: [0.1, 0.0, 0.7]}
  where: [c >= 1]
regions:
  typical: {label: "uniform(0, 1)", prior_dist: "uniform(0, 1)", dims: [{batch: 5, c: 7}]}
clauses:
  gradient: {outputs: [label]}
