op: vander
summary: The Vandermonde matrix, whose columns are the powers of a vector.
rfc: 20230227_api_design_for_vander.md
signature: vander(x, n=None, increasing=False, name=None)
kind: array
tensors: [x]
dtypes: [float32, float64, int32, int64, complex64, complex128]
oracle: products:vander
accuracy:
  contract: scaled
  budget: 4
  reason: The k-th power has condition k and takes fewer than k products, each of one rounding, or
    sqrt(5) if complex. A library's real pow is within 2 ULP, which is 4 roundings at k = 1.
readings:
  - The RFC's code compares n with 0 before it asks whether n is None. We let None mean len(x).
  - The RFC declines a backward pass, and says nothing of integers that overflow.

bindings:
  paddle: paddle.vander
  torch: torch.vander(x, N=n, increasing=increasing)
  tensorflow: tensorflow.experimental.numpy.vander(x, n, increasing)
  jax: jax.numpy.vander(x, n, increasing)
  scipy: numpy.vander(x, n, increasing)

domain:
  shapes: (rows)
  arguments: {n: [null, size(columns)], increasing: [false, true]}
  where: columns >= 0
  values: [typical, zeros]
  longest: {rows: 65, columns: 130}
regions:
  typical: {x: &small "pairs(uniform(-2, 2), uniform(-2, 2))", shapes: &vector [[6]]}
  high-powers:
    x: ["signed(log(max**(1 / 64), max**(1 / 30)))", "pairs(uniform(-3, 3), uniform(-1, 1))",
      "integers(-3, 3)"]
    n: 30
    increasing: true
    shapes: *vector
  whole-range: {x: "signed(log(tiny**0.2, max**0.19))", shapes: *vector, repeat: 4}
  special: {x: ["special()", "anywhere()"], shapes: *vector, repeat: 4,
      dtypes: [float32, float64, int32, int64]}
  zeros: {x: "choice(0, 1, -1)", shapes: *vector}
  long: {x: *small, n: 3, increasing: [false, true], shapes: [[1031], [70001]], dtypes: [float32]}
  narrow: {x: *small, n: [0, 1, 2], shapes: *vector, dtypes: &few [float32, int64]}
  empty: {x: *small, n: [null, 3], shapes: [[0]], dtypes: *few}

use: [common, method]
sources:
  命名与参数设计: [signature, dtypes, narrow, illegal-n]
  功能目标: [method]
  测试和验收的考量: [graph]
  API实现方案: [illegal-arguments]
clauses:
  unknown-dims: {regions: [high-powers], graph_sample: 1, dtypes: *few}
  strided: {regions: [typical, long]}
  values:
    says: The columns are the powers of x from n - 1 down to 0, or upwards if increasing.
    source: math
    regions: [typical, high-powers, whole-range, long]
    graph_regions: [typical, whole-range]
    graph_sample: 1
  special-values:
    says: The zeroth power of anything is 1, and only the powers that are out of range overflow.
    source: math
    regions: [zeros, special]
    graph_sample: 1
  narrow: {says: "n may be 0, which gives shape (len(x), 0), or 1 or 2.", regions: [narrow], graph_sample: 1}
  empty: {says: An empty x gives no rows., source: review, regions: [empty], graph_sample: 1}
  illegal-arguments:
    says: An x that is no vector, and a negative n, are refused.
    check: rejects
    calls: [{x: 1}, {x: {shape: [2, 2]}}, {n: -1}]
    raises: [ValueError]
    graph_sample: 0
  illegal-n: {says: An n that is no int is refused., check: rejects, calls: [{n: 1.5}], graph_sample: 0}
  gradient: {says: "A gradient, if there is one, is the derivative.", source: math, check: gradient,
    optional: true, sample: 2, graph_sample: 0,
    accuracy: {contract: scaled, budget: 32, reason: "A slope is made of several rounded results."}}
