op: adaptive_log_softmax_with_loss
summary: A softmax in two steps, in which rare classes are scored within clusters.
rfc: 20240407_api_design_for_AdaptiveLogSoftmaxWithLoss.md
signature: adaptive_log_softmax_with_loss(input, label, head_weight, near_in, near_out, far_in, far_out, cutoffs,
  n_classes, head_bias=None)
declares: adaptive_log_softmax_with_loss(input, label, head_weight, tail_weights, cutoffs, head_bias=None, name=None)
call: adaptive_log_softmax_with_loss(input, label, head_weight, [[near_in, near_out], [far_in, far_out]], [cutoffs[0],
  cutoffs[1], n_classes], head_bias)
family: proposal
oracle: vocabularies:adaptive_log_softmax_with_loss
kind: array
tensors:
  input: same
  label: int64
  head_weight: same
  near_in: same
  near_out: same
  far_in: same
  far_out: same
  head_bias: same
outputs: {output: same, loss: same}
dtypes: [float32, float64]
accuracy: {contract: accumulated}
readings:
  - The RFC gives the label a float dtype. Labels are classes, so they are int64.
  - It does not say how the weights are laid out or what the layer calls them,
      so Paddle's way is taken. Each cluster has a pair of matrices,
      and the function's cutoffs end with the number of classes.
  - Every case has two clusters.
bindings:
  paddle: paddle.nn.functional.adaptive_log_softmax_with_loss
  torch: {note: It has only the layer.}
domain:
  shapes: (n, f), (n), (f, 7), (f, p), (p, 6), (f, q), (q, 9), (7) -> (n), ()
  where: [n >= 1, f >= 1, p >= 1, q >= 1, 0 <= label < n_classes]
  independent: []
  longest: {n: 8193, f: 1025, p: 257, q: 257}
  work: 1000000
  values: [typical, biased]
regions:
  typical: &rows
    input: normal()
    label: "integers(0, 19)"
    head_weight: &small "normal(0, 0.3)"
    near_in: *small
    near_out: *small
    far_in: *small
    far_out: *small
    cutoffs: [[5, 11]]
    n_classes: 20
    dims: [{n: 20, f: 16, p: 4, q: 1}]
  biased: {<<: *rows, head_bias: normal()}
  some-clusters:
    <<: *rows
    label: ["integers(0, 4)", "integers(5, 10)", "integers(11, 19)", "sprinkle(integers(0, 4), choice(19), 0.01)"]
  scaled: {<<: *rows, input: "line_scaled(normal(), 1e-9, 1e7)"}
  special:
    <<: *rows
    input:
      - "some_lines(normal(), sprinkle(normal(), choice(nan)))"
      - "some_lines(normal(), sprinkle(normal(), choice(inf)))"
  many-classes:
    <<: *rows
    label: "mix(integers(0, 1499), choice(0, 32, 33, 299, 300, 1499))"
    cutoffs: [[33, 300]]
    n_classes: 1500
    dims: null
    shapes:
      - input: [40, 35]
        label: [40]
        head_weight: [35, 35]
        near_in: [35, 8]
        near_out: [8, 267]
        far_in: [35, 2]
        far_out: [2, 1200]
  lone-classes:
    <<: *rows
    label: "integers(0, 2)"
    cutoffs: [[1, 2]]
    n_classes: 3
    dims: null
    shapes:
      - input: [6, 16]
        label: [6]
        head_weight: [16, 3]
        near_in: [16, 4]
        near_out: [4, 1]
        far_in: [16, 1]
        far_out: [1, 1]
sources: {命名与参数设计: [signature, dtypes], 测试和验收的考量: [graph]}
clauses:
  values:
    says: A class's log-probability is the head's for it, or the head's for its cluster plus the cluster's for it. The
      loss is minus their mean.
    source: math
    regions: [typical, biased, some-clusters, scaled, special, many-classes, lone-classes]
    graph_regions: [typical]
  gradient:
    says: The input and the head have their gradients.
    source: math
    check: gradient
    outputs: [input, head_weight, head_bias]
    regions: [typical, biased, many-classes]
    graph_regions: [typical]
  tail-gradient:
    says: The weights of each cluster that holds a label have their gradients.
    source: math
    check: gradient
    outputs: [near_in, near_out, far_in, far_out]
    regions: [many-classes, lone-classes]
    graph_sample: 0
  width:
    says: An input of another width than the weights' is refused.
    source: rfc
    section: 测试和验收的考量
    check: rejects
    calls: [{input: {shape: [20, 15]}}]
    graph_sample: 0
parts:
  layer:
    declares: &layer AdaptiveLogSoftmaxWithLoss(in_features, n_classes, cutoffs, div_value=4.0, head_bias=False,
      name=None)
    signature: layer(input, label, head_weight, near_in, near_out, far_in, far_out, cutoffs, n_classes, head_bias=None,
      has_bias=False, div_value=4.0)
    call: with_parameters(AdaptiveLogSoftmaxWithLoss(head_weight.shape[0], n_classes, cutoffs, div_value=div_value,
      head_bias=has_bias), head_weight=head_weight, head_bias=head_bias, tail_weights=[[near_in, near_out], [far_in,
      far_out]])(input, label)
    bindings:
      paddle: &paddle paddle.nn.AdaptiveLogSoftmaxWithLoss
      torch: with_parameters(torch.nn.AdaptiveLogSoftmaxWithLoss(head_weight.shape[0], n_classes, cutoffs, div_value,
        has_bias), head__bias=head_bias, head__weight=head_weight.T, tail__0__0__weight=near_in.T,
        tail__0__1__weight=near_out.T, tail__1__0__weight=far_in.T, tail__1__1__weight=far_out.T)(input, label)
    domain: &widths
      shapes:
        - (n, 16), (n), (16, 7), (16, 4), (4, 6), (16, 1), (1, 9), (7)
        - (n, 13), (n), (13, 7), (13, 5), (5, 6), (13, 2), (2, 9), (7) with div_value=2.5
      where: [n >= 1, 0 <= label < n_classes]
      always_given: [head_bias]  # a layer is built with one or without
      longest: {n: 8193}
    every_region: &rows-alone {dims: [{n: 20}]}
    regions: &biased {biased: {has_bias: true}, many-classes: {dims: null}, lone-classes: {dims: null}}
    clauses:
      cutoffs:
        says: Cutoffs must be whole, distinct and rising, and lie between 0 and the number of classes.
        source: rfc
        section: 测试和验收的考量
        check: rejects
        calls: [{cutoffs: [5, 5]}, {cutoffs: [11, 5]}, {cutoffs: [0, 11]}, {cutoffs: [5, 20]}, {cutoffs: [5.5, 11]}]
        raises: [ValueError, TypeError, AssertionError]
        graph_sample: 0
  log_prob: &method
    like: layer
    declares: *layer
    signature: log_prob(input, head_weight, near_in, near_out, far_in, far_out, cutoffs, n_classes, head_bias=None,
      has_bias=False, div_value=4.0)
    call: with_parameters(AdaptiveLogSoftmaxWithLoss(head_weight.shape[0], n_classes, cutoffs, div_value=div_value,
      head_bias=has_bias), head_weight=head_weight, head_bias=head_bias, tail_weights=[[near_in, near_out], [far_in,
      far_out]]).PART(input)
    oracle: vocabularies:adaptive_log_prob
    outputs: {out: same}
    bindings:
      paddle: *paddle
      torch: with_parameters(torch.nn.AdaptiveLogSoftmaxWithLoss(head_weight.shape[0], n_classes, cutoffs, div_value,
        has_bias), head__bias=head_bias, head__weight=head_weight.T, tail__0__0__weight=near_in.T,
        tail__0__1__weight=near_out.T, tail__1__0__weight=far_in.T, tail__1__1__weight=far_out.T).log_prob(input)
    domain: *widths
    every_region: *rows-alone
    regions: {<<: *biased, some-clusters: null}
    clauses:
      values: {says: It is the log-probability of every class.}
      gradient: {regions: [typical, biased]}
      tail-gradient: null
  predict:
    <<: *method
    signature: predict(input, head_weight, near_in, near_out, far_in, far_out, cutoffs, n_classes, head_bias=None,
      has_bias=False, div_value=4.0)
    oracle: vocabularies:adaptive_predict
    outputs: {out: int64}
    bindings:
      paddle: *paddle
      torch: with_parameters(torch.nn.AdaptiveLogSoftmaxWithLoss(head_weight.shape[0], n_classes, cutoffs, div_value,
        has_bias), head__bias=head_bias, head__weight=head_weight.T, tail__0__0__weight=near_in.T,
        tail__0__1__weight=near_out.T, tail__1__0__weight=far_in.T, tail__1__1__weight=far_out.T).predict(input)
    regions: {<<: *biased, some-clusters: {head_bias: "drifting(40)", has_bias: true}}
    clauses:
      values: {says: It is the likeliest class.}
      gradient: null
      tail-gradient: null
