op: hinge_embedding_loss
summary: The input where the label is 1, and max(margin - input, 0) where it is -1.
follows: Paddle 3.3, paddle.nn.functional.hinge_embedding_loss
signature: hinge_embedding_loss(input, label, margin=1.0, reduction='mean', name=None)
family: plain-loss
oracle: objectives:hinge_embedding_loss
bindings:
  paddle: paddle.nn.functional.hinge_embedding_loss
  torch: torch.nn.functional.hinge_embedding_loss(input, label, margin, reduction=reduction)
domain:
  arguments: {reduction: [none, mean, sum], margin: [1.0, 0.3]}
  where: [label * label == 1]
regions:
  typical: {label: "choice(1, -1)"}
clauses:
  gradient: {outputs: [input]}
