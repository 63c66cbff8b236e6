op: logcumsumexp
summary: The logarithm of the running sum of exponentials along an axis.
rfc: 20220330_api_design_for_logcumsumexp.md
signature: logcumsumexp(x, axis=None, exclusive=False, reverse=False, dtype=None, name=None)
kind: array
tensors: [x]
outputs: {out: dtype}
dtypes: [float32, float64]
oracle: sums:logcumsumexp
accuracy: {contract: accumulated}
readings:
  - An exclusive scan starts with the logarithm of an empty sum, which we take to be -inf.
  - The RFC says nothing of a backward pass. Reviewers ask for one, so we check it.

bindings:
  paddle: paddle.logcumsumexp(x, axis, dtype)
  torch: {call: "torch.logcumsumexp(x, axis)", lacks: &flat {axis: [null]}}
  tensorflow: {call: "tensorflow.math.cumulative_logsumexp(x, axis, exclusive, reverse)", lacks: *flat}
  jax: {call: "jax.lax.cumlogsumexp(x, axis, reverse)", lacks: *flat}
  scipy: {call: "numpy.logaddexp.accumulate(x, axis, dtype)", lacks: *flat}

domain:
  shapes: (...)
  arguments: {axis: [null, axis(x)], exclusive: [false, true], reverse: [false, true]}
  values: [typical, overflowing, underflowing, climbing, with-nan, infinite, cast]
regions:
  typical: {x: "uniform(1, 9)", axis: [1, 0], shapes: &lines [[9, 7]]}
  overflowing:
    x: ["signed(log(ln(max) / 2, 4 * ln(max)))", "line_shifted(uniform(-3, 3), 10, 1 / eps)"]
    axis: 1
    shapes: *lines
  underflowing:
    x: ["line_shifted(uniform(-3, 3), 4 * ln(tiny), -10)", "line_shifted(uniform(-3, 3), -1 / eps, -10)"]
    axis: 1
    shapes: *lines
  climbing: {x: ["ordered(log(1, 1e4))", "ordered(log(1, 1e4), -1)", "choice(3)"], axis: 1, shapes: *lines}
  extremes: {x: ["signed(log(1e4, max))", "choice(max, -max)"], axis: 1, shapes: *lines}
  near-zero: {x: "every_position(-log(1, -ln(tiny)), signed(log(tiny, 1)))", axis: 1, shapes: *lines, repeat: 2}
  with-nan:
    x: ["every_position(uniform(1, 9), choice(nan))", "every_position(choice(inf, -inf, 2), choice(nan))"]
    axis: [1, 0]
    shapes: *lines
  infinite:
    x: ["every_count(uniform(1, 9), choice(inf))", "every_count(uniform(1, 9), choice(-inf))", "choice(inf, -inf, 2)"]
    axis: 1
    shapes: *lines
  long: {x: "drifting(0.02) + 9", axis: 1, shapes: [[1, 1100]]}
  millions: {x: "tiled(uniform(0, 0.05))", axis: 1, shapes: [[1, 2900000]], dtypes: [float32]}
  axes: {x: "uniform(1, 9)", axis: [-2, -3, 2], shapes: [[2, 3, 4]]}
  flattened: {x: "uniform(1, 9)", shapes: [[2, 4]]}
  reversed: {x: "uniform(1, 9)", axis: 1, reverse: true, shapes: *lines}
  exclusive: {x: "uniform(1, 9)", axis: 1, exclusive: true, reverse: [false, true], shapes: *lines}
  cast: {x: "uniform(1, 9)", axis: 1, dtype: [float64, float32], shapes: *lines}
  zero-dim: {x: "uniform(1, 9)", axis: [null, 0, -1], shapes: [[]]}
  empty: {x: "uniform(1, 9)", axis: [0, 1], shapes: [[0, 3]]}

use: [common, method]
sources:
  命名与参数设计: [signature, method, flatten, reverse, exclusive, cast]
  测试和验收的考量: [dtypes, graph, axes]
clauses:
  values:
    says: Each value is log(sum(exp(x))) so far, also where exp(x) overflows or underflows.
    source: math
    regions: [typical, overflowing, underflowing, climbing, extremes]
    graph_sample: 1
  near-zero:
    says: Small terms beside a term near 1 keep their digits.
    source: math
    regions: [near-zero]
    graph_sample: 0
  nan: {says: "From a NaN onwards, the values are NaN.", source: math, regions: [with-nan], graph_sample: 1}
  infinities: {says: "-inf adds nothing, and inf stays.", source: math, regions: [infinite], graph_sample: 1}
  long:
    says: Long input loses no more than its length explains.
    source: math
    regions: [long]
    graph_sample: 0
  millions:
    says: Millions of terms are added in parts or in a wider type, since one running sum stalls.
    source: math
    regions: [millions]
    graph_sample: 0
  axes: {says: Any axis can be scanned., regions: [axes], graph_sample: 1}
  flatten: {says: "With axis None, the default, the input is flattened.", regions: [flattened]}
  reverse: {says: reverse scans from the end., regions: [reversed], graph_sample: 0}
  exclusive: {says: exclusive leaves each element out of its own sum., regions: [exclusive], graph_sample: 0}
  cast: {says: The input is first cast to dtype., regions: [cast], graph_sample: 1}
  zero-dim: {says: "0-d input works with axis None, 0 and -1.", source: review, regions: [zero-dim], graph_sample: 1}
  empty: {says: Empty input gives an empty result., source: review, regions: [empty], graph_sample: 1}
  gradient:
    says: Each output's gradient is shared among its terms in proportion to exp(x).
    source: math
    check: gradient
    regions: [typical, overflowing, underflowing, climbing]
    graph_regions: [typical]
    graph_sample: 1
  illegal-axis:
    says: An axis out of range is refused.
    source: review
    check: rejects
    calls: [{axis: 2}, {axis: -3}]
    graph_sample: 0
