op: mse_loss
summary: The squared difference.
follows: Paddle 3.3, paddle.nn.functional.mse_loss
signature: mse_loss(input, label, reduction='mean', name=None)
family: plain-loss
oracle: objectives:mse_loss
bindings:
  paddle: paddle.nn.functional.mse_loss
  torch: torch.nn.functional.mse_loss(input, label, reduction=reduction)
regions:
  typical: {label: normal()}
