op: margin_ranking_loss
summary: max(margin - label (input - other), 0).
follows: Paddle 3.3, paddle.nn.functional.margin_ranking_loss
signature: margin_ranking_loss(input, other, label, margin=0.0, reduction='mean', name=None)
family: plain-loss
oracle: objectives:margin_ranking_loss
tensors: [input, other, label]
bindings:
  paddle: paddle.nn.functional.margin_ranking_loss
  torch: torch.nn.functional.margin_ranking_loss(input, other, label, margin, reduction=reduction)
domain:
  shapes: (...), (...), (...)
  arguments: {reduction: [none, mean, sum], margin: [0.0, 0.3]}
  where: [label * label == 1]
regions:
  typical: {other: normal(), label: "choice(1, -1)"}
clauses:
  gradient: {outputs: [input, other]}
