op: multi_margin_loss
summary: A hinge on how far the label's score is ahead of each other class's.
rfc: 20220707_api_design_for_multi_margin_loss.md
signature: multi_margin_loss(input, label, p=1, margin=1.0, weight=None, reduction='mean', name=None)
family: loss
oracle: losses:multi_margin_loss
tensors: {input: same, label: int64, weight: same}
readings:
  - The RFC's sum seems to include the label's own class, and has the weight inside the power. Paddle and torch leave
    that class out and multiply by the weight last, and that is taken.
  - A kernel may add the label's own term and take it off again, so a loss of 0 may be off by that rounding.
bindings:
  paddle: paddle.nn.functional.multi_margin_loss
  torch: torch.nn.functional.multi_margin_loss(input, label, p, margin, weight, reduction=reduction)
domain:
  shapes: (n, c), (n), (c)
  arguments: {p: [1, 2], margin: [0.3, 5, 0.0], reduction: [none, mean, sum]}
  where: [c >= 1, 0 <= label < c]
  values: [typical, weighted]
regions:
  typical: &rows {input: normal(), label: classes(input), reduction: [none, mean, sum], dims: [{n: 12, c: 8}]}
  options: &each {<<: *rows, p: [1, 2], margin: 0.3, reduction: none, dims: [{n: 12, c: 7}]}
  weighted: {<<: *each, weight: "uniform(0.25, 4)", reduction: [none, mean], dims: [{n: 12, c: 7}, {n: 1, c: 7}]}
  scaled: {<<: *each, input: ["line_scaled(normal(), 1e-9, 1e9)", "line_shifted(normal(), 10, 4000)"]}
  labels:
    <<: *rows
    label: {values: [0, 7, 3], shape: [12], dtype: int32}
    weight: "uniform(0.25, 4)"
    reduction: none
  special: {<<: *each, input: "some_lines(normal(), sprinkle(normal(), choice(nan, inf, -inf), 0.1))", repeat: 2}
  long: {<<: *rows, reduction: mean, dims: [{n: 4, c: 16384}, {n: 32768, c: 2}]}
sources: {命名与参数设计: [signature], 测试和验收的考量: [graph], API实现方案: [unknown-reduction], convention: [special-values]}
clauses:
  values:
    says: "It is the sum over the other classes of max(margin - input[label] + input, 0)^p, times weight[label],
      over the number of classes."
  labels:
    says: Labels of int32 are refused or work alike.
    source: math
    regions: [labels]
    optional: true
    graph_sample: 0
  gradient: {outputs: [input]}
  powers:
    says: A p other than 1 or 2 is refused.
    source: rfc
    section: API实现方案
    check: rejects
    calls: [{p: 3}, {p: 0}]
    graph_sample: 0
parts:
  layer:
    declares: MultiMarginLoss(p=1, margin=1.0, weight=None, reduction='mean', name=None)
    call: self(input, label)
    bindings:
      paddle: paddle.nn.MultiMarginLoss
      torch: torch.nn.MultiMarginLoss(p, margin, weight, reduction=reduction)(input, label)
