op: l1_loss
summary: The size of the difference.
follows: Paddle 3.3, paddle.nn.functional.l1_loss
signature: l1_loss(input, label, reduction='mean', name=None)
family: plain-loss
oracle: objectives:l1_loss
bindings:
  paddle: paddle.nn.functional.l1_loss
  torch: torch.nn.functional.l1_loss(input, label, reduction=reduction)
regions:
  typical: {label: normal()}
