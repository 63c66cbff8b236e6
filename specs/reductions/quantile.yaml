op: quantile
summary: The q-th quantiles along axes.
rfc: 20200301_api_design_for_quantile.md
signature: quantile(x, q, axis=None, keepdim=False, name=None)
kind: array
tensors: [x, q]
dtypes: [float32, float64]
oracle: order_statistics:quantile
accuracy:
  contract: scaled
  reason: Rounding q and its rank costs 2 roundings, which the gap between the sorted values
    magnifies and the condition counts. The interpolation costs up to 4 more.
readings:
  - The RFC lets axis be a "1-D Tensor" so as to name several axes, and tests against NumPy. We take
    that to mean a list.
  - The RFC promises no backward pass.

bindings:
  paddle: paddle.quantile
  torch:
    call: torch.quantile(x, q, axis, keepdim)
    lacks: {axis: [list], q: [list]}
  jax: jax.numpy.quantile(x, q, axis, keepdims=keepdim)
  scipy: numpy.quantile(x, q, axis, keepdims=keepdim)

domain:
  shapes: ["(...), ()", "(...), (k)"]
  arguments: {axis: [null, axis(x), axes(x)], keepdim: [false, true]}
  where: [0 <= q <= 1, length >= 1, k >= 1]
  values: [typical, spread, ranks, with-nan, several-q]
  longest: {k: 9}
  work: 20000
regions:
  typical: {x: "uniform(1, 9)", q: {python: 0.3}, axis: [1, 0], shapes: &lines [[9, 7]]}
  spread:
    x: ["uniform(-9, 9)", "anywhere() / 4", "integers(-1, 1)",
      "line_shifted(uniform(0, 1), 1, 1 / eps)"]
    q: &plain-qs [{python: 0.25}, {python: 0.0}, {python: 0.5}, {python: 0.875}, {python: 1.0}]
    axis: 1
    shapes: *lines
  ranks:
    x: ["uniform(-9, 9)", "log(1e-9, 1e9)"]
    q: ["uniform(0, 1)", "nudged(integers(1, 5) / 6, 2)", "mix(log(tiny, 0.1), 1 - log(eps, 0.1))"]
    axis: 1
    shapes: [{x: [9, 7], q: [5]}]
  long: {x: "uniform(1, 9)", q: {python: 0.3}, axis: 1, shapes: [[2, 1100]]}
  with-nan:
    x: ["every_count(uniform(1, 9), choice(nan))", "every_position(uniform(1, 9), choice(nan, -nan))"]
    q: *plain-qs
    axis: 1
    shapes: *lines
  infinite: {x: ["every_count(uniform(1, 9), choice(inf))", "every_count(uniform(1, 9), choice(-inf))"],
      q: *plain-qs, axis: 1, shapes: *lines}
  huge: {x: "every_count(uniform(max / 2, max), -uniform(max / 2, max))", q: *plain-qs, axis: 1,
      shapes: *lines}
  several-q: {x: "uniform(1, 9)", q: [[0.9, 0.1, 0.5, 0, 1], [0.3], {python: [0.9, 0.1]}, {python: 1}],
      axis: 1, shapes: *lines}
  axes: {x: &data "uniform(1, 9)", q: &q {python: 0.375}, axis: -2, keepdim: [true, false],
      shapes: &block [[2, 3, 4]]}
  several-axes: {x: *data, q: *q, axis: [[2, 0]], keepdim: [true, false], shapes: *block}
  flattened: {x: *data, q: *q, keepdim: [false, true], shapes: *block}
  zero-dim: {x: "uniform(1, 9)", q: *q, shapes: [[]]}
  empty: {x: "uniform(1, 9)", q: *q, axis: 1, shapes: [[0, 3]]}

use: [common, method, reduction, quantiles]
sources: {命名与参数设计: [signature, method], 测试和验收的考量: [dtypes, graph]}
clauses:
  nan: {says: A NaN makes each quantile of its own line NaN., source: math, regions: [with-nan],
      graph_sample: 1}
  # A file with parts keeps only the regions that it names.
  values: {regions: [typical, spread, ranks, long]}
  infinities: {regions: [infinite]}
  no-overflow: {regions: [huge]}
  several-q: {regions: [several-q]}
  axes: {regions: [axes]}
  several-axes: {regions: [several-axes]}
  flatten: {regions: [flattened]}
  zero-dim: {regions: [zero-dim]}
  empty: {regions: [empty]}
parts:
  interpolation:
    like: option
    signature: quantile_by(x, q, axis, interpolation)
    oracle: order_statistics:quantile_by
    accuracy: {contract: ulp}
    bindings:
      paddle: paddle.quantile(x, q, axis, interpolation=interpolation)
      torch: torch.quantile(x, q, axis, interpolation=interpolation)
      jax: jax.numpy.quantile(x, q, axis, method=interpolation)
      scipy: numpy.quantile(x, q, axis, method=interpolation)
    domain: {arguments: {axis: axis(x)}}
    every_region: {q: [*q, {python: 0.625}, {python: 0.5}], axis: 1, interpolation: [lower, higher, nearest, midpoint]}
    clauses:
      values:
        says: "It is the lower or the higher of the values around the rank, the nearer one, or their mean."
        source: math
        regions: [typical, with-nan]
      gradient: null
      infinities: null
      several-q: null
