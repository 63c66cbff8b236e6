op: gaussian_nll_loss
summary: The negative log-likelihood of labels under normal distributions.
rfc: 20230222_api_design_for_gaussiannllloss.md
signature: gaussian_nll_loss(input, label, variance, full=False, epsilon=1e-6, reduction='mean', name=None)
family: loss
oracle: losses:gaussian_nll_loss
tensors: [input, label, variance]
readings:
  - A variance below epsilon counts as epsilon. Whether it then has a gradient is left open.
bindings:
  paddle: paddle.nn.functional.gaussian_nll_loss
  torch: torch.nn.functional.gaussian_nll_loss(input, label, variance, full, epsilon, reduction)
domain:
  shapes: ["(..., c), (..., c), (..., c)", "(..., c), (..., c), (..., 1)"]
  arguments: {full: [false, true], epsilon: [0.001, 0.75], reduction: [none, mean, sum]}
  where: variance >= 0
  equal: [input, label]
regions:
  typical: &rows
    input: "normal(0, 2)"
    label: "normal(0, 2)"
    variance: "uniform(0.5, 4)"
    reduction: [mean, none, sum]
    dims: [{batch: 5, c: 7}]
  scaled: &each
    <<: *rows
    input: "signed(log(1e-9, 1e9))"
    variance: "log(1e-5, 1e12)"
    full: [false, true]
    reduction: none
  clamped: {<<: *each, input: normal(), variance: "mix(choice(0), log(tiny, 1e-7), uniform(0.5, 4))"}
  by-row:
    input: normal()
    label: normal()
    variance: "uniform(0.5, 4)"
    reduction: none
    shapes: [{input: [5, 7], label: [5, 7], variance: [5]}, {input: [5, 5], label: [5, 5], variance: [5]}]
  special: {<<: *rows, input: "sprinkle(normal(), choice(nan, inf, -inf))", reduction: none}
  long: {<<: *rows, reduction: mean, dims: [{batch: 4, c: 32768}]}
sources: {命名与参数设计: [signature], 测试和验收的考量: [graph]}
clauses:
  values: {says: "It is (log(variance) + (input - label)^2 / variance) / 2.", regions: [typical, scaled, clamped, long]}
  by-row:
    says: A variance that lacks the last axis holds for a whole row.
    source: rfc
    section: 命名与参数设计
    regions: [by-row]
    graph_sample: 0
  gradient: {says: Each of the three tensors has its gradient.}
parts:
  layer:
    declares: GaussianNLLLoss(full=False, epsilon=1e-6, reduction='mean', name=None)
    call: self(input, label, variance)
    bindings:
      paddle: paddle.nn.GaussianNLLLoss
      torch: torch.nn.GaussianNLLLoss(full=full, eps=epsilon, reduction=reduction)(input, label, variance)
