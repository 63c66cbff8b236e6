op: smooth_l1_loss
summary: Half the squared difference up to delta, and a line beyond. Unless is_huber, that over delta.
follows: Paddle 3.3, paddle.nn.functional.smooth_l1_loss
signature: smooth_l1_loss(input, label, reduction='mean', delta=1.0, is_huber=True, name=None)
family: plain-loss
oracle: objectives:smooth_l1_loss
bindings:
  paddle: paddle.nn.functional.smooth_l1_loss
  torch: torch.nn.functional.huber_loss(input, label, reduction, delta)
domain:
  arguments: {reduction: [none, mean, sum], delta: [1.0, 0.3], is_huber: [true, false]}
regions:
  typical: {label: normal()}
