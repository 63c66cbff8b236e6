op: triplet_margin_with_distance_loss
summary: The triplet loss under a distance that the caller chooses.
rfc: api_design_for_tripletmargindistanceloss.md
signature: triplet_margin_with_distance_loss(input, positive, negative, distance_function=None, margin=1.0, swap=False,
  reduction='mean', name=None)
family: triplet
oracle: losses:triplet_margin_with_distance_loss
readings:
  - The default distance is pairwise_distance with its own defaults, and so with an epsilon of 1e-6.
  - A framework may check that distances are not negative, and so refuse a NaN.
bindings:
  paddle: paddle.nn.functional.triplet_margin_with_distance_loss
  torch: torch.nn.functional.triplet_margin_with_distance_loss(input, positive, negative,
    distance_function=distance_function, margin=margin, swap=swap, reduction=reduction)
domain:
  arguments:
    distance_function: ["@manhattan", "@lopsided"]
    margin: [0.3, 5]
    swap: [false, true]
    reduction: [none, mean, sum]
regions:
  options: {distance_function: [null, "@manhattan", "@lopsided"]}
clauses:
  special-values: {optional: true}
parts:
  layer:
    declares: TripletMarginWithDistanceLoss(distance_function=None, margin=1.0, swap=False, reduction='mean', name=None)
    call: self(input, positive, negative)
    bindings:
      paddle: paddle.nn.TripletMarginWithDistanceLoss
      torch: torch.nn.TripletMarginWithDistanceLoss(distance_function=distance_function, margin=margin, swap=swap,
        reduction=reduction)(input, positive, negative)
