op: kl_div
summary: The Kullback-Leibler divergence of labels from log-probabilities.
follows: Paddle 3.3, paddle.nn.functional.kl_div
signature: kl_div(input, label, reduction='mean', log_target=False, name=None)
family: core
oracle: softmaxes:kl_div
kind: array
dtypes: [float32, float64, float16, bfloat16]
accuracy: {contract: accumulated}
tensors: [input, label]
bindings:
  paddle: paddle.nn.functional.kl_div
  torch: torch.nn.functional.kl_div(input, label, reduction=reduction, log_target=log_target)
domain:
  shapes: "(..., c), (..., c)"
  arguments: {reduction: [none, mean, sum, batchmean], log_target: [false, true]}
  independent: []
  values: [typical, zeros]
regions:
  typical: &rows
    input: "uniform(-6, 0)"
    label: "uniform(0.01, 1)"
    reduction: [mean, none, sum, batchmean]
    dims: [{batch: 12, c: 131}]
  zeros: {<<: *rows, label: "mix(choice(0, 1), log(tiny, 1))", reduction: [none, sum]}
  logarithms: {<<: *rows, label: "uniform(-30, 0)", log_target: true}
  with-nan: {<<: *rows, input: "sprinkle(uniform(-6, 0), choice(nan))", reduction: none}
  long: {<<: *rows, reduction: mean, dims: [{batch: 4, c: 32768}]}
sources: {math: [structure, structure-gradient]}
clauses:
  values:
    says: "It is y (log(y) - x), and 0 where y is."
    source: math
    regions: [typical, zeros, logarithms, with-nan, long]
    graph_regions: [typical]
  gradient:
    says: The gradient is -y.
    source: math
    check: gradient
    outputs: [input]
    regions: [typical, zeros, logarithms]
    graph_regions: [typical]
  structure-gradient: {outputs: [input]}
