op: add_rms_norm
summary: The RMSNorm of x plus the residual, and that sum.
signature: add_rms_norm(x, residual, weight, eps=1e-05)
family: fusion
tensors: [x, residual, weight]
outputs: {out: same, total: same}
oracle: fusions:add_rms_norm
readings:
  - The norm may start from the sum as it is returned, rounded to the dtype.
  - A kernel may round to a half type before it applies the weight, as Llama's does, unless the check is strict.
  - A kernel that works in place is to be given copies by its wrapper.

domain:
  shapes: (..., n), (..., n), (n) -> (..., n), (..., n)
  arguments: {eps: [1.0e-6, 1.0e-2]}
  where: n >= 1
  values: [typical, outliers]
regions:
  typical: {x: normal(), residual: "normal(0, 2)", weight: "normal(1, 0.5)", dims: [{batch: 12, n: 200}]}
  outliers: {like: typical, residual: "plus(normal(), by_axis(-1, sprinkle(normal(), signed(log(20, 2000)), 0.05)))"}
  offset: {like: typical, residual: "line_shifted(normal(), 10, 4000)"}
  cancelling: {like: typical, x: "normal(30, 1)", residual: "normal(-30, 1)"}
  wide: {like: typical, x: "line_scaled(normal(), sqrt(sqrt(tiny)), sqrt(sqrt(max)) * 16)", residual: choice(0)}
  epsilon: {like: typical, x: ["normal(0, 0.003)", choice(0)], residual: ["normal(0, 0.003)", choice(0)]}
  with-nan: {like: typical, x: &spoilt "sprinkle(normal(), choice(nan), 0.001)", residual: *spoilt}
  long: {like: typical, residual: ["normal()", "normal(30, 3)"], dims: [{batch: 2, n: 16384}]}
  many-rows: {like: typical, x: "normal(4, 1)", dims: [{batch: 4099, n: 8}]}

clauses:
  values:
    says: With s = x + residual, it is s / sqrt(mean(s^2) + eps) times weight, and s.
    regions: [typical, outliers, offset, cancelling, wide, epsilon]
  gradient:
    says: x and the residual get the same gradient, and that of weight sums over rows in float32 or wider.
    regions: [typical, outliers, offset, epsilon, long, many-rows]
parts:
  # Other clauses follow a second output back only in float32 and float64.
  total:
    call: add_rms_norm(x, residual, weight, eps)[1]
    outputs: {total: same}
    oracle: fusions:residual_sum
    domain: {shapes: "(..., n), (..., n), (n) -> (..., n)"}
    regions: {long: null, many-rows: null}
    clauses:
      values: {says: The second result is the sum., regions: [typical, outliers, wide, epsilon]}
      gradient:
        says: The gradient of the sum reaches x and the residual too.
        regions: [typical, epsilon]
        outputs: [x, residual]
