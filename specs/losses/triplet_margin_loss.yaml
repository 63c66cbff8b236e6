op: triplet_margin_loss
summary: A hinge on how much nearer an input is to a positive example than to a negative one.
rfc: 20220313_api_design_for_tripletmarginloss.md
signature: triplet_margin_loss(input, positive, negative, margin=1.0, p=2.0, epsilon=1e-6, swap=False, reduction='mean',
  name=None)
family: triplet
oracle: losses:triplet_margin_loss
readings:
  - The parameter negative is in the RFC too, at the far end of a line that is read as a remark.
  - The RFC does not say where epsilon goes. It is added to each difference, as in pairwise_distance.
  - Without a reduction the RFC has the shape (batch, 1). Paddle shipped (batch), like the torch that the RFC
    follows, and takes any leading axes.
bindings:
  paddle: paddle.nn.functional.triplet_margin_loss
  torch: torch.nn.functional.triplet_margin_loss(input, positive, negative, margin, p, epsilon, swap,
    reduction=reduction)
domain:
  arguments:
    margin: [0.3, 5]
    p: [1, 3, 1.5, inf]
    epsilon: [0.01, 0.0]
    swap: [false, true]
    reduction: [none, mean, sum]
regions:
  options: {p: [1, 3, inf], epsilon: 0.01}
parts:
  layer:
    declares: TripletMarginLoss(margin=1.0, p=2.0, epsilon=1e-6, swap=False, reduction='mean', name=None)
    call: self(input, positive, negative)
    bindings:
      paddle: paddle.nn.TripletMarginLoss
      torch: torch.nn.TripletMarginLoss(margin, p, epsilon, swap, reduction=reduction)(input, positive, negative)
