op: sigmoid_focal_loss
summary: The cross entropy of a logit, weighed down where it is nearly right.
follows: Paddle 3.3, paddle.nn.functional.sigmoid_focal_loss
signature: sigmoid_focal_loss(logit, label, normalizer=None, alpha=0.25, gamma=2.0, reduction='sum', name=None)
family: plain-loss
oracle: objectives:sigmoid_focal_loss
tensors: [logit, label, normalizer]
bindings:
  paddle: paddle.nn.functional.sigmoid_focal_loss
domain:
  shapes: (n, c), (n, c), (1)
  arguments: {reduction: [none, mean, sum], alpha: [0.25, 0.6], gamma: [2.0, 1.0, 3.0]}
  where: [normalizer > 0]
regions:
  typical: {label: "choice(0, 1)", normalizer: "uniform(1, 9)", shapes: [{logit: [5, 7], label: [5, 7],
    normalizer: [1]}]}
  long: {like: typical, shapes: [{logit: [7001, 9], label: [7001, 9], normalizer: [1]}]}
  special: {like: typical, logit: "sprinkle(normal(), choice(nan))"}
clauses:
  gradient: {outputs: [logit]}
