op: poisson_nll_loss
summary: The negative log-likelihood of counts under Poisson distributions.
rfc: 20230301_api_design_for_poissonnllloss.md
signature: poisson_nll_loss(input, label, log_input=True, full=False, epsilon=1e-8, reduction='mean', name=None)
family: loss
oracle: losses:poisson_nll_loss
tensors: [input, label]
readings:
  - With log_input the RFC has exp(input) - exp(label) label. The likelihood gives exp(input) - label input.
  - It lets a label broadcast, and also asks for a check that the shapes agree. Either will do.
bindings:
  paddle: paddle.nn.functional.poisson_nll_loss
  torch: torch.nn.functional.poisson_nll_loss(input, label, log_input, full, eps=epsilon, reduction=reduction)
domain:
  shapes: (...), (...)
  arguments: {log_input: [true, false], full: [false, true], epsilon: [0.001, 0.75], reduction: [none, mean, sum]}
  where: [label >= 0, epsilon > 0]
regions:
  typical: &rows
    input: "uniform(0.1, 3)"
    label: "integers(0, 9)"
    reduction: [none, mean, sum]
    dims: [{batch: [5, 7]}]
  options: &each
    <<: *rows
    input: "mix(choice(0), log(1e-12, 1e9))"
    label: "mix(choice(0, 1), near(1), log(1e-3, 1e7))"
    log_input: false
    full: [false, true]
    reduction: none
  scaled: {<<: *each, input: ["uniform(-80, 80)", "mix(signed(log(tiny, 1)), -log(80, 1e9))"], log_input: true}
  by-row: {<<: *rows, dims: null, shapes: [{input: [5, 7], label: [5, 1]}, {input: [5, 7], label: [1, 7]}], full: true}
  special: {<<: *rows, input: "sprinkle(normal(), choice(nan, -inf, 1000), 0.3)", reduction: none}
  long: {<<: *rows, reduction: mean, dims: [{batch: [4, 32768]}]}
sources: {命名与参数设计: [signature], API实现方案: [unknown-reduction]}
clauses:
  values: {says: "It is rate - label log(rate), and with full also Stirling's log(label!) for labels above 1."}
  by-row:
    says: A label with an axis of length 1 is refused or broadcast.
    source: rfc
    section: 命名与参数设计
    regions: [by-row]
    optional: true
    graph_sample: 0
  gradient: {outputs: [input]}
  epsilon:
    says: An epsilon that is not positive is refused.
    source: rfc
    section: 测试和验收的考量
    check: rejects
    calls: [{epsilon: 0.0}, {epsilon: -1.0}]
    graph_sample: 0
parts:
  layer:
    declares: PoissonNLLLoss(log_input=True, full=False, epsilon=1e-8, reduction='mean', name=None)
    call: self(input, label)
    bindings:
      paddle: paddle.nn.PoissonNLLLoss
      torch: torch.nn.PoissonNLLLoss(log_input, full, eps=epsilon, reduction=reduction)(input, label)
