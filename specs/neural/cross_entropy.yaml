op: cross_entropy
summary: The negative log-probability that softmax gives to each line's label.
signature: cross_entropy(input, label, weight=None, ignore_index=-100, reduction='mean', soft_label=False,
  axis=-1, use_softmax=True, label_smoothing=0.0, name=None)
kind: array
tensors: {input: same, label: int64, weight: same}
dtypes: [float32, float64, float16, bfloat16]
optional_dtypes: [float16, bfloat16]
oracle: softmaxes:cross_entropy
accuracy: {contract: accumulated}
readings:
  - Soft labels, and the input without use_softmax, are probabilities that add up to 1.
  - Frameworks call log_softmax and then a second kernel, so a reduced, weighted or smoothed loss may
    start from log-probabilities that are rounded to the dtype.
  - Frameworks disagree on smoothing together with weights, which is left out.

bindings:
  paddle: paddle.nn.functional.cross_entropy
  torch: torch.nn.functional.cross_entropy(input.movedim(axis, 1), label, weight=weight, ignore_index=ignore_index,
    reduction=reduction, label_smoothing=label_smoothing)
  tensorflow: tensorflow.reduce_mean(tensorflow.nn.sparse_softmax_cross_entropy_with_logits(label, input))

domain:
  shapes: ["(n, c), (n), (c)", "(b, n, c), (b, n), (c)"]
  arguments: {reduction: [none, mean, sum], soft_label: false, axis: -1, use_softmax: true}
  where: [c >= 2, n >= 1, b >= 1]
  independent: []
  values: [typical, spread, masked, weighted, ignored, smoothed]
  work: 140000
regions:
  typical: &logits
    input: "normal(0, 2)"
    label: "classes(input)"
    reduction: [mean, none, sum]
    dims: [{n: 12, c: 200}]
  spread: &each {<<: *logits, reduction: [mean, none], input: ["line_scaled(normal(), 3, 100)", "heavy_tailed()"]}
  shifted: {<<: *each, input: ["line_shifted(normal(), 10, 4000)", "by_line(signed(log(0.01, 1000)))"]}
  extreme: {<<: *each, input: ["line_scaled(normal(), 1e2, sqrt(max))", "line_scaled(normal(), tiny, 1e-3)"]}
  masked: {<<: *each, input: "masked(normal(), -inf)"}
  with-nan: {<<: *logits, reduction: none, input: "some_lines(normal(), sprinkle(normal(), choice(nan), 0.01))"}
  weighted: {<<: *logits, weight: "uniform(0.25, 4)"}
  ignored: {<<: *logits, label: "sprinkle(classes(input), choice(-7), 0.3)", ignore_index: -7}
  padded: {<<: *logits, label: "sprinkle(classes(input), choice(-100), 0.3)"}
  ignored-class: {<<: *logits, ignore_index: 0, weight: "uniform(0.25, 4)"}
  smoothed: {<<: *logits, label_smoothing: 0.1}
  other-axis:
    input: "normal(0, 2)"
    label: "integers(0, 4)"
    axis: [1, -2]
    reduction: [none, mean]
    shapes: [{input: [3, 5, 7], label: [3, 7]}]
  probabilities: {<<: *each, input: &shares "zero_sum(uniform(0, 0.06), 1 / 16, 1 / 16)", use_softmax: false,
      dims: &few [{n: 12, c: 16}]}
  long: {<<: *each, input: "normal(0, 2)", dims: [{n: 3, c: 32768}, {n: 8192, c: 10}]}

use: [kernel]
sources: {math: [structure, structure-gradient]}
clauses:
  structure-gradient: {}
  values:
    says: It is logsumexp(input) less the label's logit, however spread or shifted they are.
    source: math
    regions: [typical, spread, shifted, extreme]
    graph_sample: 1
    graph_regions: [typical]
  masked:
    says: A logit of -inf takes no share.
    source: math
    regions: [masked]
    graph_sample: 0
  nan:
    says: A NaN spoils its own line, and no other.
    source: math
    regions: [with-nan]
    graph_sample: 0
  weights:
    says: A mean is over the weights of the labels that are not ignored.
    source: math
    regions: [weighted, ignored, ignored-class]
    graph_sample: 0
  padding:
    says: The label -100 is ignored by default.
    source: convention
    regions: [padded]
    graph_sample: 0
  smoothing:
    says: Smoothing blends in the mean over all classes.
    source: math
    regions: [smoothed]
    graph_sample: 0
  options: &options
    says: The classes may lie along another axis, and without use_softmax the input is taken as it is.
    source: math
    regions: [other-axis, probabilities]
    optional: true
    graph_sample: 0
  long:
    says: Sums over many classes, and over many lines, are added in float32 or wider.
    source: math
    regions: [long]
    graph_sample: 0
  gradient:
    says: The gradient is softmax less the label's indicator, and 0 on an ignored line.
    source: math
    regions: [typical, spread, masked, weighted, ignored, smoothed, long]
    graph_sample: 1
    check: gradient
    outputs: [input]
    graph_regions: [typical]
  options-gradient: {<<: *options, says: The gradient follows those options., check: gradient, outputs: [input]}
parts:
  soft:
    like: option
    signature: soft_cross_entropy(input, label, reduction='mean', label_smoothing=0.0)
    oracle: softmaxes:soft_cross_entropy
    tensors: [input, label]
    dtypes: [float32, float64]
    bindings:
      paddle: paddle.nn.functional.cross_entropy(input, label, reduction=reduction, soft_label=True,
        label_smoothing=label_smoothing)
      torch: torch.nn.functional.cross_entropy(input, label, reduction=reduction, label_smoothing=label_smoothing)
      tensorflow: tensorflow.reduce_mean(tensorflow.nn.softmax_cross_entropy_with_logits(label, input))
    domain: {shapes: ["(n, c), (n, c)", "(b, n, c), (b, n, c)"], arguments: {}}
    every_region: {label: *shares, reduction: [mean, sum], dims: *few}
    clauses:
      values: {says: "Each class counts by its share of the label.", regions: [typical, spread, shifted, smoothed]}
      gradient: {regions: [typical, smoothed]}
      masked: null
      weights: null
      padding: null
      smoothing: null
      options: null
      options-gradient: null
