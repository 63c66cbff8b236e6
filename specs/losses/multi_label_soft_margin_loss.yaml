op: multi_label_soft_margin_loss
summary: The logistic loss of each class on its own, averaged over the classes.
rfc: api_design_for_multilabel_soft_margin_loss.md
signature: multi_label_soft_margin_loss(input, label, weight=None, reduction='mean', name=None)
family: loss
oracle: losses:multi_label_soft_margin_loss
tensors: [input, label, weight]
readings:
  - The RFC's multilabel_soft_margin_loss was shipped as multi_label_soft_margin_loss, and that name is taken.
  - Its plan adds up the classes, and its formula takes their mean. The formula holds.
  - It gives weight one entry for each row, and Paddle's manual one for each class. Both broadcast, so both are taken.
  - It gives the layer no defaults, which are taken to be the function's.
bindings:
  paddle: paddle.nn.functional.multi_label_soft_margin_loss
  torch: torch.nn.functional.multilabel_soft_margin_loss(input, label, weight, reduction=reduction)
domain:
  shapes: ["(..., c), (..., c), (c)", "(n, c), (n, c), (n, 1)", "(n, c), (n, c), (n, c)"]
  arguments: {reduction: [none, mean, sum]}
  where: [c >= 1, 0 <= label <= 1]
  values: [typical, weighted]
regions:
  typical: &rows
    label: "choice(0, 1)"
    input: "uniform(-1.5, 1.5)"
    reduction: [none, mean, sum]
    dims: [{batch: 12, c: 7}]
  weighted:
    <<: *rows
    weight: "uniform(0.25, 4)"
    dims: null
    shapes: [{input: &all [12, 7], label: *all, weight: [12, 1]}, {input: *all, label: *all, weight: [7]}]
  options: &each {<<: *rows, label: "uniform(0, 1)", reduction: none}
  scaled:
    <<: *rows
    input: ["signed(log(tiny, 1))", "(1 - 2 * label) * line_scaled(uniform(1, 2), 1, max / 64)"]
    reduction: none
  confident: {<<: *rows, input: "(2 * label - 1) * line_scaled(uniform(1, 2), 3, 40)", reduction: none}
  special:
    <<: *each
    input: "some_lines(uniform(-1.5, 1.5), sprinkle(normal(), choice(nan, inf, -inf), 0.1))"
    repeat: 2
  long: {<<: *rows, reduction: mean, dims: [{batch: 4, c: 16384}, {batch: 32768, c: 2}]}
sources: {命名与参数设计: [signature], 测试和验收的考量: [graph], API实现方案: [unknown-reduction]}
clauses:
  values:
    says: It is the mean over the classes of -weight (label log sigmoid(input) + (1 - label) log sigmoid(-input)).
  confident:
    says: The small loss of a confident and right row keeps its digits.
    source: math
    regions: [confident]
    graph_sample: 0
  gradient: {outputs: [input]}
parts:
  layer:
    declares: MultiLabelSoftMarginLoss(weight=None, reduction='mean', name=None)
    call: self(input, label)
    bindings:
      paddle: paddle.nn.MultiLabelSoftMarginLoss
      torch: torch.nn.MultiLabelSoftMarginLoss(weight, reduction=reduction)(input, label)
