op: soft_margin_loss
summary: The logistic loss for labels of 1 and -1.
rfc: 20220416_api_design_for_SotftMarginLoss.md
signature: soft_margin_loss(input, label, reduction='mean', name=None)
family: loss
oracle: losses:soft_margin_loss
tensors: [input, label]
readings:
  - The RFC lists the integer dtypes int32 and int64 for the label alone.
  - It gives the layer's reduction no default, which is taken to be the function's.
bindings:
  paddle: paddle.nn.functional.soft_margin_loss
  torch: torch.nn.functional.soft_margin_loss(input, label, reduction=reduction)
domain:
  shapes: (...), (...)
  arguments: {reduction: [none, mean, sum]}
  where: [label * label == 1]
regions:
  typical: &rows
    label: "choice(1, -1)"
    input: "uniform(-1.5, 1.5)"
    reduction: [none, mean, sum]
    dims: [{batch: [5, 7]}]
  scaled: &each {<<: *rows, input: ["signed(log(tiny, 1))", "-label * uniform(1, 80)"], reduction: none}
  confident: {<<: *each, input: "label * uniform(3, 80)"}
  mistaken: {<<: *each, input: "-label * mix(uniform(80, 800), log(800, max / 64))"}
  labels:
    <<: *rows
    reduction: none
    label:
      - {values: &signs [1, -1, -1], shape: [5, 7], dtype: int32}
      - {values: *signs, shape: [5, 7], dtype: int64}
      - {values: *signs, shape: [5, 7], dtype: float32}
      - {values: *signs, shape: [5, 7], dtype: float64}
  special: {<<: *each, input: "sprinkle(uniform(-1.5, 1.5), choice(nan, inf, -inf), 0.4)"}
  long: {<<: *rows, reduction: mean, dims: [{batch: [4, 32768]}]}
sources: {命名与参数设计: [signature, dtypes], 测试和验收的考量: [unknown-reduction]}
clauses:
  values: {says: It is log(1 + exp(-label input)).}
  confident:
    says: The small loss of a confident and right input keeps its digits.
    source: math
    regions: [confident]
    graph_sample: 0
  mistaken:
    says: "The loss of a very wrong input is its size, and does not overflow."
    source: math
    regions: [mistaken]
    graph_sample: 0
  labels:
    says: The label may have any of four dtypes.
    source: rfc
    section: 命名与参数设计
    regions: [labels]
    graph_sample: 0
  gradient: {outputs: [input], regions: [typical, scaled, confident, mistaken]}
  shapes:
    says: A label of another shape is refused.
    source: rfc
    section: 测试和验收的考量
    check: rejects
    calls: [{label: {shape: [5, 6]}}]
    graph_sample: 0
parts:
  layer:
    declares: SoftMarginLoss(reduction='mean', name=None)
    call: self(input, label)
    bindings:
      paddle: paddle.nn.SoftMarginLoss
      torch: torch.nn.SoftMarginLoss(reduction=reduction)(input, label)
