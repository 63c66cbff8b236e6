op: cosine_embedding_loss
summary: A loss that draws like pairs of vectors to one direction, and unlike pairs apart.
rfc: 20220319_api_design_for_CosineEmbeddingLoss.md
signature: cosine_embedding_loss(input1, input2, label, margin=0, reduction='mean', name=None)
family: loss
oracle: losses:cosine_embedding_loss
tensors: {input1: same, input2: same, label: int64}
readings:
  - The RFC lists the integer dtypes int32 and int64 among those of the inputs. They are taken to be the label's.
  - The RFC names only the reductions mean and sum. Paddle shipped none as well, like every other loss.
  - Up to 1e-11 may be added to each squared length. A vector of zeros then has the cosine 0, and any gradient.
bindings:
  paddle: paddle.nn.functional.cosine_embedding_loss
  torch: torch.nn.functional.cosine_embedding_loss(input1, input2, label, margin, reduction=reduction)
domain:
  shapes: (n, d), (n, d), (n)
  arguments: {margin: [0.3, -0.7, 1, -1], reduction: [none, mean, sum]}
  where: d >= 1
  equal: [input1, input2]
regions:
  typical: &rows
    input1: "signed(uniform(0.1, 2))"
    input2: "signed(uniform(0.1, 2))"
    label: "choice(1, -1)"
    reduction: [none, mean, sum]
    dims: [{n: 12, d: 7}]
  options: &each
    <<: *rows
    input2: ["lines_near(input1, eps, 3)", "-lines_near(input1, eps, 3)"]
    margin: [0.3, -0.7]
    reduction: none
  scaled: {<<: *each, input1: &scaled "line_scaled(normal(), 1e-2, max**0.2)", input2: *scaled, margin: -0.1}
  zero:
    <<: *rows
    input1: "some_lines(mix(normal(), signed(log(1e-12, 1e-6))), choice(0))"
    margin: -0.3
    reduction: none
  labels:
    <<: *rows
    reduction: none
    label:
      - {values: &signs [1, -1, -1], shape: [12], dtype: int32}
      - {values: *signs, shape: [12], dtype: float32}
      - {values: *signs, shape: [12], dtype: float64}
  special:
    <<: *rows
    input1: "some_lines(normal(), sprinkle(normal(), choice(nan, inf), 0.2))"
    label: [choice(1), choice(-1)]
    reduction: none
  long: {<<: *rows, reduction: mean, dims: [{n: 4, d: 16384}, {n: 32768, d: 2}]}
sources: {命名与参数设计: [signature], 测试和验收的考量: [graph, unknown-reduction]}
clauses:
  values: {says: "It is 1 - cos for the label 1, and max(cos - margin, 0) for -1."}
  zero: {says: A vector of zeros has the cosine 0., source: convention, regions: [zero], graph_sample: 0}
  labels:
    says: The label may have any of four dtypes.
    source: rfc
    section: 测试和验收的考量
    regions: [labels]
    graph_sample: 0
  gradient: {outputs: [input1, input2]}
  refusals:
    says: "A margin outside [-1, 1] is refused, and so is a matrix of labels."
    source: rfc
    section: 测试和验收的考量
    check: rejects
    calls: [{margin: 1.5}, {margin: -2}, {label: {shape: [12, 7]}}]
    graph_sample: 0
parts:
  layer:
    declares: CosineEmbeddingLoss(margin=0, reduction='mean', name=None)
    call: self(input1, input2, label)
    bindings:
      paddle: paddle.nn.CosineEmbeddingLoss
      torch: torch.nn.CosineEmbeddingLoss(margin, reduction=reduction)(input1, input2, label)
