op: linear_cross_entropy
summary: The cross entropy of the logits input weight' + bias, which a kernel need never hold at once.
follows: torch 2.13, torch.nn.functional.linear_cross_entropy
signature: linear_cross_entropy(input, weight, label, bias=None, ignore_index=-100, reduction='mean')
family: fusion
tensors: {input: same, weight: same, label: int64, bias: same}
oracle: fusions:linear_cross_entropy
readings:
  - weight has one row for each class. The loss has the input's dtype, so a wrapper rounds one of float32.
  - Unless the check is strict, a kernel may round the logits to a half type, before the bias and after it, and each
    row's loss before a reduction. It may not add up the gradient of weight in a half type, chunk by chunk.
  - If every label is ignored, a mean is NaN in some kernels and 0 in others. It is left open.
bindings:
  torch: torch.nn.functional.linear_cross_entropy(input, weight, label, linear_bias=bias, ignore_index=ignore_index,
    reduction=reduction)

domain:
  shapes: (n, d), (c, d), (n), (c)
  arguments: {reduction: [none, mean, sum]}
  where: [n >= 1, d >= 1, c >= 2]
  independent: []
  longest: {d: 4097}
  values: [typical, biased, padded]
  work: 300000
regions:
  typical:
    input: normal()
    weight: normal(0, 0.25)
    label: positions(weight, 0)
    reduction: [none, mean, sum]
    dims: [{n: 12, d: 24, c: 100}]
  biased: {like: typical, bias: "normal(0, 2)"}
  spread: {like: typical, input: ["line_scaled(normal(), 3, 100)", "heavy_tailed()"], reduction: none}
  shifted: {like: typical, bias: ["normal(100, 1)", "normal(-110, 1)"], reduction: none}
  flat: {like: typical, input: ["choice(0)", "normal(0, sqrt(tiny))"], reduction: none}
  padded: {like: typical, label: "sprinkle(positions(weight, 0), choice(-100), 0.3)"}
  ignored-class: {like: typical, label: "integers(0, 2)", bias: normal(), ignore_index: 0}
  all-ignored: {like: typical, label: choice(-100), reduction: [none, sum]}
  with-nan: {like: typical, input: "sprinkle(normal(), choice(nan), 0.01)", reduction: none}
  long: {like: typical, reduction: [none, mean], dims: [{n: 2, d: 4, c: 16385}, {n: 4099, d: 4, c: 5}]}

clauses:
  values:
    says: It is logsumexp of the logits less the label's, however spread or shifted they are.
    regions: [typical, biased, spread, shifted, flat]
  ignored:
    says: A row whose label is ignore_index has the loss 0, and a mean is over the other rows.
    source: math
    regions: [padded, ignored-class, all-ignored]
    graph_sample: 0
  gradient:
    says: The gradients follow from softmax less the label's indicator, with none from an ignored row.
    regions: [typical, biased, spread, padded, ignored-class, all-ignored, long]
