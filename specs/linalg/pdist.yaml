op: pdist
summary: The p-norm distance between each two rows of a matrix.
rfc: 20230926_api_design_for_pdist.md
signature: pdist(x, p=2.0, name=None)
kind: array
tensors: [x]
outputs: {out: real}
dtypes: [float32, float64, complex64, complex128]
optional_dtypes: [complex64, complex128]
oracle: distances:pdist
accuracy:
  contract: ulp
  budget: 16
  reason: Nothing cancels after the differences. Three powers and their sum cost 5 roundings, which
    the root doubles at p = 1/2; the root itself, and rounding 1/p, cost a few more.
readings:
  - The RFC calls the result one row of M (M - 1) / 2 columns. Its example and its references give
    a vector, and so do we.
  - The RFC promises no backward pass.

bindings:
  paddle: paddle.pdist
  torch: torch.nn.functional.pdist(x, p)
  scipy: scipy.spatial.distance.pdist(x, 'minkowski', p=p)

domain: {shapes: "(n, d)", where: p >= 0, values: [typical, orders, close, order-zero], longest: {n: 130}, work: 1100}
regions:
  typical: {x: &points "pairs(uniform(-9, 9), uniform(-9, 9))", shapes: &few [[5, 3]]}
  orders: {x: *points, p: [3.0, 0.5, 1.0, 1.5, inf], shapes: *few}
  close: {x: ["clustered(uniform(-9, 9), eps, 0.1)", "clustered(uniform(-9, 9), tiny, tiny)"],
      p: [2.0, 1.0, inf], shapes: [[5, 3], [27, 3]]}
  inexact-order: {x: *points, p: [0.7, 2.3], shapes: *few}
  order-zero: {x: "integers(0, 2)", p: 0.0, shapes: *few}
  extreme:
    x: ["line_scaled(uniform(-1, 1), tiny / eps, sqrt(tiny))",
      "line_scaled(uniform(-1, 1), sqrt(max), max / 4)"]
    shapes: *few
  high-order: {x: ["uniform(-99, 99)", "uniform(-0.01, 0.01)"], p: [32.0, 256.0], shapes: *few}
  special: {x: "sprinkle(uniform(-9, 9), choice(nan, inf, -inf), 0.2)", p: [2.0, 1.0, 4.0, inf],
      shapes: *few, repeat: 3}
  empty: {x: *points, shapes: [[1, 3], [0, 3], [3, 0]]}

use: [common, method, distances]
sources:
  命名与参数设计: [signature, output]
  API实现方案: [method]
  convention: [dtypes]
  测试和验收的考量: [illegal-x]
clauses:
  structure: &real {dtypes: [float32, float64]}
  any-order: *real
  order-zero: *real
  no-overflow: *real
  special-values: *real
  values: {says: "It lists the p-norms of the differences of rows (0, 1), (0, 2), ... (1, 2), ..."}
  empty: {says: "Fewer than two rows give no distances, and rows of no length zeros.", source: review,
      regions: [empty], graph_sample: 1}
  illegal-x:
    says: An x with other than 2 axes is refused.
    check: rejects
    calls: [{x: 1.0}, {x: {shape: [3]}}, {x: {shape: [2, 2, 2]}}]
    graph_sample: 0
  negative-p: {says: A negative p gives a value or an exception., source: review, check: survives,
      calls: [{p: -1.0}], graph_sample: 0}
  gradient:
    <<: *real
    says: "A gradient, if there is one, is the derivative."
    source: math
    check: gradient
    optional: true
    sample: 2
    graph_sample: 0
    accuracy: {contract: scaled, budget: 32, scale: 1, reason: "A slope is a sum of terms of size 1, which may cancel."}
waivers: [{clause: dtypes, dtypes: [complex64, complex128], reason: nobody has promised complex numbers}]
