op: binary_cross_entropy_with_logits
summary: The cross-entropy between labels and the sigmoid of logits.
signature: binary_cross_entropy_with_logits(logit, label, weight=None, reduction='mean', pos_weight=None, name=None)
kind: array
tensors: [logit, label, weight, pos_weight]
dtypes: [float32, float64, float16, bfloat16]
optional_dtypes: [float16, bfloat16]
oracle: softmaxes:binary_cross_entropy_with_logits
accuracy: {contract: accumulated}
readings:
  - The usual formulas subtract terms as large as the logit, so a small loss is held only to an
    absolute error of a few roundings of 1 + |logit|.

bindings:
  paddle: paddle.nn.functional.binary_cross_entropy_with_logits
  torch: torch.nn.functional.binary_cross_entropy_with_logits(logit, label, weight=weight, reduction=reduction,
    pos_weight=pos_weight)
  tensorflow: tensorflow.reduce_mean(tensorflow.nn.sigmoid_cross_entropy_with_logits(label, logit))

domain:
  shapes: (..., c), (..., c), (c), (c)
  arguments: {reduction: [none, mean, sum]}
  independent: []
  values: [typical, spread, weighted]
  work: 140000
regions:
  typical: &logits
    logit: "normal(0, 2)"
    label: "choice(0, 1)"
    reduction: [mean, none, sum]
    dims: [{batch: 12, c: 200}]
  soft: &each {<<: *logits, reduction: [mean, none], label: "uniform(0, 1)"}
  spread: {<<: *each, logit: "signed(log(1e-3, 200))", label: "mix(choice(0, 1), uniform(0, 1))"}
  extreme: {<<: *each, logit: "mix(signed(log(tiny, sqrt(max))), choice(0))", label: "choice(0, 1)"}
  with-nan: {<<: *logits, reduction: none, logit: "sprinkle(normal(), choice(nan))"}
  weighted:
    <<: *logits
    weight: "uniform(0.25, 4)"
    pos_weight: "uniform(0.25, 4)"
    label: "mix(choice(0, 1), uniform(0, 1))"
  long: {<<: *logits, reduction: mean, dims: [{batch: 4, c: 32768}]}

use: [kernel]
sources: {math: [structure, structure-gradient]}
clauses:
  values:
    says: It is -y log(sigmoid(x)) - (1 - y) log(sigmoid(-x)), for logits of any size.
    source: math
    regions: [typical, soft, spread, extreme]
    graph_sample: 1
    graph_regions: [typical]
  nan:
    says: A NaN spoils its own loss, and no other.
    source: math
    regions: [with-nan]
    graph_sample: 0
  weights:
    says: pos_weight scales the term of the label, and weight the whole.
    source: math
    regions: [weighted]
    graph_sample: 0
  long:
    says: A long mean is added in float32 or wider.
    source: math
    regions: [long]
    graph_sample: 0
  gradient:
    says: The gradient is sigmoid(x) - y, also at 0.
    source: math
    regions: [typical, soft, spread, extreme, weighted]
    graph_sample: 1
    check: gradient
    outputs: [logit]
    graph_regions: [typical]
