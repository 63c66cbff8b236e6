op: pairwise_distance
summary: The p-norm of the difference between each pair of vectors.
rfc: 20220706_api_design_for_pairwise_distance.md
signature: pairwise_distance(x, y, p=2.0, epsilon=1e-6, keepdim=False, name=None)
family: proposal
oracle: losses:pairwise_distance
kind: array
tensors: [x, y]
dtypes: [float32, float64]
accuracy: {contract: accumulated}
readings:
  - The RFC's formula asks for p >= 1, and its tests for 0, any positive p and both infinities. The tests hold.
  - It speaks of vectors and matrices. Paddle shipped any leading axes, which broadcast.
bindings:
  paddle: paddle.nn.functional.pairwise_distance
  torch: torch.nn.functional.pairwise_distance(x, y, p, epsilon, keepdim)
domain:
  shapes: ["(..., d), (..., d)", "(n, d), (d)", "(d), (n, d)"]
  arguments: {p: [1, 3, 0.5, 0, inf, -inf], epsilon: [0.01, 0.0], keepdim: [false, true]}
  where: d >= 1
  broadcast: [x, y]
regions:
  typical: &rows {x: normal(), y: normal(), dims: [{batch: 12, d: 7}]}
  powers: &each {<<: *rows, p: [0, 0.5, 1, 1.1, 3, inf, -inf], keepdim: true}
  near: {<<: *rows, y: "lines_near(x, eps, 0.1)", p: [1, 2], epsilon: [1.0e-6, 0.0]}
  scaled: {<<: *rows, x: "line_scaled(normal(), 1e-9, 1e9)", y: "lines_near(x, 0.5, 2)", p: [2, 3], epsilon: 0.0}
  special:
    <<: *each
    x:
      - "some_lines(normal(), sprinkle(normal(), choice(nan)))"
      - "some_lines(normal(), sprinkle(normal(), choice(inf, -inf)))"
    p: [1, 2, 3, inf]
  long: {<<: *rows, p: [1, 2], dims: [{batch: 2, d: 32768}]}
sources: {命名与参数设计: [signature], 测试和验收的考量: [graph, output]}
clauses:
  values:
    says: It is the p-norm of x - y + epsilon along the last axis.
    source: math
    regions: [typical, powers, near, scaled, long]
    graph_regions: [typical, powers]
  special-values:
    says: A NaN or an infinity shows in its own distance and in no other.
    source: math
    regions: [special]
    graph_sample: 0
  gradient:
    says: The gradient is the derivative.
    source: math
    check: gradient
    regions: [typical, powers, near, scaled]
    graph_regions: [typical]
parts:
  layer:
    declares: PairwiseDistance(p=2.0, epsilon=1e-6, keepdim=False, name=None)
    call: self(x, y)
    bindings:
      paddle: paddle.nn.PairwiseDistance
      torch: torch.nn.PairwiseDistance(p, epsilon, keepdim)(x, y)
