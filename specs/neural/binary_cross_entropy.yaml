op: binary_cross_entropy
summary: The cross-entropy between labels and probabilities.
follows: Paddle 3.3, paddle.nn.functional.binary_cross_entropy
signature: binary_cross_entropy(input, label, weight=None, reduction='mean', name=None)
family: core
oracle: softmaxes:binary_cross_entropy
kind: array
dtypes: [float32, float64, float16, bfloat16]
accuracy: {contract: accumulated}
tensors: [input, label, weight]
bindings:
  paddle: paddle.nn.functional.binary_cross_entropy
  torch: torch.nn.functional.binary_cross_entropy(input, label, weight=weight, reduction=reduction)
domain:
  shapes: "(..., c), (..., c), (c)"
  arguments: {reduction: [none, mean, sum]}
  where: [0 < input < 1, 0 <= label <= 1]
  independent: []
  values: [typical, weighted]
regions:
  typical: &rows
    input: "uniform(0.02, 0.98)"
    label: "mix(choice(0, 1), uniform(0, 1))"
    reduction: [mean, none, sum]
    dims: [{batch: 12, c: 131}]
  sure: {<<: *rows, input: "mix(log(tiny + 1e-43, 0.01), 1 - log(eps, 0.01))", reduction: none}
  certain: {<<: *rows, input: "mix(log(tiny, 0.01), choice(0, 1))", reduction: none}
  weighted: {<<: *rows, weight: "uniform(0.25, 4)"}
  long: {<<: *rows, reduction: mean, dims: [{batch: 4, c: 32768}]}
sources: {math: [structure, structure-gradient]}
clauses:
  values:
    says: It is -y log(p) - (1 - y) log(1 - p).
    source: math
    regions: [typical, sure, weighted, long]
    graph_regions: [typical]
  clamp: {says: Each logarithm stops at -100., source: convention, regions: [certain], graph_sample: 0}
  gradient:
    says: The gradient is (p - y) / (p (1 - p)).
    source: math
    check: gradient
    outputs: [input]
    regions: [typical, sure, weighted]
    graph_regions: [typical]
  structure-gradient: {outputs: [input]}
