op: nll_loss
summary: Minus the input at each label, with a weight for each class.
follows: Paddle 3.3, paddle.nn.functional.nll_loss
signature: nll_loss(input, label, weight=None, ignore_index=-100, reduction='mean', name=None)
family: plain-loss
oracle: objectives:nll_loss
tensors: {input: same, label: int64, weight: same}
bindings:
  paddle: paddle.nn.functional.nll_loss
  torch: torch.nn.functional.nll_loss(input, label, weight=weight, ignore_index=ignore_index, reduction=reduction)
domain:
  shapes:
    - (n, c), (n), (c)
    - (n, c, h, w), (n, h, w), (c)
    - (n, c, w), (n, w), (c)
  arguments: {reduction: [none, mean, sum], ignore_index: [-100, 0]}
  where: [c >= 1, 0 <= label < c, weight > 0]
regions:
  typical: {label: "positions(input, 1)", weight: "uniform(0.5, 2)", shapes: [{input: [19, 7], label: [19],
    weight: [7]}]}
  options: {like: typical, label: "sprinkle(positions(input, 1), choice(-100), 0.3)"}
  long: {like: typical, shapes: [{input: [32768, 2], label: [32768], weight: [2]}]}
clauses:
  gradient: {outputs: [input]}
  out-of-range: {says: A label out of range is refused., source: convention, check: rejects, risky: true,
    graph_sample: 0, dtypes: [float32], calls: [{label: {values: [7], shape: [19]}}, {label: {values: [-1],
    shape: [19]}}]}
