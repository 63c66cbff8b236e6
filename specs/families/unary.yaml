# An elementwise operator of one tensor, whose result is exact.
family: core
kind: elementwise
tensors: [x]
dtypes: [float32, float64, float16, bfloat16, int8, int16, int32, int64, uint8]
accuracy: {contract: exact}
domain: {shapes: (...), values: [typical, whole-range, special]}
# 131 elements fill two of the widest vectors, and leave 3 to the scalar loop.
regions:
  typical: {x: "pairs(signed(uniform(1, 9)), signed(uniform(1, 9)))", shapes: [[5, 7]]}
  moderate: {x: "pairs(uniform(-12, 12), uniform(-12, 12))", shapes: &long [[131]]}
  whole-range: {x: "pairs(anywhere(), anywhere())", shapes: *long, repeat: 2}
  landmarks:
    x: pairs(nudged(landmarks(-max, max)), landmarks(-4, 4))
    shapes: *long
    repeat: 4
    dtypes: [float32, float64, float16, bfloat16, complex64, complex128, int8, int16, int32, int64, uint8]
  subnormal:
    x: pairs(signed(log(least, tiny)), signed(log(least, tiny)))
    shapes: *long
    dtypes: [float32, float64, float16, bfloat16, complex64, complex128]
  special: {x: special(), shapes: *long, dtypes: [float32, float64, float16, bfloat16, int8, int16, int32, int64, uint8, bool]}
  complex-special: {x: special(), dtypes: [complex64, complex128]}
  zeros: {x: "choice(0, -0.0)", shapes: *long, dtypes: [float32, float64, float16, bfloat16]}
clauses:
  values:
    says: It has the value of its definition, wherever that is representable.
    source: math
    regions: [typical, moderate, unit, small, tails, many-turns, roots, near-one, halves, whole-range, landmarks,
              overflow-edge, subnormal, options]
    graph_sample: 1
  special-values:
    says: Infinities, NaN and the ends of the range give what the standard lists, or else the limit.
    source: math
    regions: [special]
  complex-special-values:
    says: So does each pair of them as a complex number.
    source: math
    regions: [complex-special]
    graph_sample: 0
  signed-zeros:
    says: A zero result has the sign that the standard lists.
    source: math
    regions: [zeros]
    accuracy: {contract: ulp, signed_zero: true}
  scalar-path:
    says: An element alone is as right as one among many, which take other code.
    source: math
    via: alone
    regions: [moderate, tails, whole-range, special]
    sample: 1
    graph_sample: 0
  gradient:
    says: The gradient is the derivative; at a kink, anything between its two sides.
    source: math
    check: gradient
    regions: &sloped [typical, moderate, unit, small, tails, near-one, whole-range, landmarks, options]
    graph_regions: [typical, tails, whole-range]
    dtypes: [float32, float64, complex64, complex128]
    sample: 1
    accuracy:
      contract: scaled
      budget: 32
      reason: A slope is a product of two function values, and each may be 8 ULP off.
  half-gradient:
    says: So it is in a half type, as far as a result that was kept in that type can give it.
    source: math
    check: gradient
    regions: *sloped
    dtypes: [float16, bfloat16]
    sample: 1
    optional: true
    graph_sample: 0
    accuracy: {contract: ulp}
