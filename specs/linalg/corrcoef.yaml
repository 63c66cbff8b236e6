op: corrcoef
summary: Pearson's correlation between each two variables.
rfc: 20200310_api_design_for_corrcoef.md
signature: corrcoef(x, rowvar=True, ddof=False, name=None)
kind: array
tensors: [x]
dtypes: [float32, float64, complex64, complex128]
oracle: distances:corrcoef
accuracy:
  contract: scaled
  budget: 16
  reason: With 8 observations the covariance and the two spreads cost about 24 roundings in all, or
    32 if complex, and the condition counts each of the two variables at least once.
readings:
  - The RFC's own steps square the data unscaled, as every framework does, so an overflow there gates
    only under --strict.
  - The RFC calls ddof both unneeded and a parameter. We follow its signature. That ddof=True
    warns is not checked.
  - A constant variable has no correlation, and rounding its mean can hide that, so anything will do there.
  - The RFC lists no dtypes, but asks that complex input be right. We take single and double precision.
  - The RFC promises no backward pass.

bindings:
  paddle: paddle.linalg.corrcoef(x, rowvar)
  torch: torch.corrcoef(x)
  jax: jax.numpy.corrcoef(x, rowvar=rowvar)
  scipy: numpy.corrcoef(x, rowvar=rowvar)

domain:
  shapes: ["(m, n)", (n) -> ()]
  arguments: {rowvar: [true, false], ddof: [false, true]}
  where: [m >= 2, n >= 2]
  values: [typical, offset, units]
  longest: {m: 130, n: 130}
  work: 1100
regions:
  typical: {x: &data "pairs(uniform(-9, 9), uniform(-9, 9))", shapes: &rows [[4, 8]], repeat: 2}
  offset: {x: "line_shifted(pairs(uniform(-1, 1), uniform(-1, 1)), 1, 1e-4 / eps)", shapes: *rows,
      repeat: 4}
  collinear: {x: "line_scaled(clustered(uniform(-9, 9), eps, 0.1), 0.1, 10)", shapes: *rows, repeat: 2}
  units: {x: "line_scaled(uniform(-1, 1), tiny**0.4, max**0.4)", shapes: *rows, repeat: 3}
  extreme:
    x: ["line_scaled(uniform(-1, 1), tiny / eps, sqrt(tiny))",
      "line_scaled(uniform(-1, 1), sqrt(max), max / 16)"]
    shapes: *rows
    repeat: 3
    dtypes: [float32, float64]
  bad-variable:
    x: ["sprinkle(uniform(-9, 9), choice(nan), 0)", "sprinkle(uniform(-9, 9), choice(inf), 0)"]
    shapes: *rows
    repeat: 2
  long: {x: *data, shapes: [[3, 1500], [2, 35003]], dtypes: [float64]}
  columns: {x: *data, rowvar: false, shapes: *rows}
  one-variable: {x: *data, shapes: [[8]]}
  with-ddof: {x: *data, ddof: true, shapes: *rows}
  few: {x: "pairs(uniform(-9, 9), uniform(-9, 9))", shapes: [[3, 4]]}

use: [common]
sources:
  命名与参数设计: [signature, columns, ddof, illegal-x]
  测试和验收的考量: [dtypes]
  API实现方案: [one-variable]
clauses:
  values:
    says: It is the covariance over the two spreads, whatever the variables' offsets and units.
    source: math
    regions: [typical, offset, collinear, units]
    graph_sample: 1
  no-overflow: {says: The variances may overflow or underflow where the data do not., source: math,
      regions: [extreme], graph_sample: 0, strict: true}
  special-values: {says: "A NaN or an infinity shows in its own row and column, and nowhere else.",
      source: math, regions: [bad-variable], graph_sample: 1}
  long:
    says: Many observations lose no more than their number explains.
    source: math
    regions: [long]
    graph_sample: 0
    accuracy: {contract: scaled, budget: 35100, reason: "Adding 35,003 products in any order."}
  columns: {says: With rowvar false each column is a variable., regions: [columns]}
  one-variable: {says: "A vector is one variable, and gives the scalar 1.", regions: [one-variable], graph_sample: 0}
  ddof: {says: ddof changes no value., regions: [with-ddof], graph_sample: 0}
  degenerate:
    says: 0-d and empty input give a value or an exception.
    source: review
    check: survives
    calls: [{x: 1.0}, {x: {shape: [0, 3]}}, {x: {shape: [3, 0]}}]
    graph_sample: 0
  illegal-x: {says: More than 2 axes are refused., check: rejects,
      calls: [{x: {shape: [2, 2, 2]}}], graph_sample: 0}
  gradient: {says: "A gradient, if there is one, is the derivative.", source: math, check: gradient,
    optional: true, regions: [few], graph_sample: 0}
