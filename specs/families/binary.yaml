# An elementwise operator of two tensors, which broadcast.
family: core
kind: elementwise
tensors: [x, y]
dtypes: [float32, float64, float16, bfloat16, int8, int16, int32, int64, uint8]
accuracy: {contract: ulp}
domain: {shapes: "(...), (...)", broadcast: [x, y], scalars: [x, y], values: [typical, close, special]}
# 131 elements fill two of the widest vectors, and leave 3 to the scalar loop.
regions:
  typical: {x: &easy "pairs(signed(uniform(1, 9)), signed(uniform(1, 9)))", y: *easy, shapes: [[5, 7]]}
  moderate:
    x: &moderate pairs(signed(log(2**-6, 2**6)), signed(log(2**-6, 2**6)))
    y: *moderate
    shapes: &long [[131]]
    repeat: 2
  close: {x: "pairs(mix(uniform(-99, 99), anywhere()), uniform(-99, 99))", y: beside(x), shapes: *long}
  whole-range: {x: &any "pairs(anywhere(), anywhere())", y: *any, shapes: *long, repeat: 2}
  huge: {x: &huge "uniform(-max, max)", y: *huge, shapes: *long, dtypes: [float32, float64, float16, bfloat16]}
  subnormal:
    x: &least pairs(signed(log(least, 4 * tiny)), signed(log(least, 4 * tiny)))
    y: *least
    shapes: *long
    dtypes: [float32, float64, float16, bfloat16, complex64, complex128]
  special: {x: special(), y: "crossed(x, special())"}
  zeros: {x: "choice(0, -0.0, 2, -2)", y: "crossed(x, choice(0, -0.0, 2, -2))", shapes: *long, dtypes: [float32, float64, float16, bfloat16]}
  narrower:
    x: pairs(signed(uniform(1, 999)), uniform(1, 9))
    y: narrower(pairs(signed(uniform(1, 9)), uniform(1, 9)))
    shapes: [[5, 7]]
    dtypes: [float32, float64, complex64, complex128, int32, int64]
clauses:
  values:
    says: It has the value of its definition, wherever that is representable.
    source: math
    regions: [typical, moderate, close, multiples, near-one, whole-powers, whole-range, huge, subnormal]
    graph_sample: 1
  special-values:
    says: Infinities, NaN and the ends of the range give what the standard lists.
    source: math
    regions: [special]
  signed-zeros:
    says: A zero result has the sign that the standard lists.
    source: math
    regions: [zeros]
    accuracy: {contract: ulp, signed_zero: true}
  scalar-path:
    says: An element alone is as right as one among many, which take other code.
    source: math
    via: alone
    regions: [moderate, whole-range, special]
    sample: 1
    graph_sample: 0
  promotion:
    says: A narrower y is refused, or widened to the dtype of x.
    source: math
    regions: [narrower]
    optional: true
    graph_sample: 0
  gradient:
    says: The gradient is the derivative; at a kink, anything between its two sides.
    source: math
    check: gradient
    regions: &sloped [typical, moderate, close, whole-powers, whole-range]
    graph_regions: [typical]
    dtypes: [float32, float64, complex64, complex128]
    sample: 1
    accuracy: &slope
      contract: scaled
      budget: 32
      reason: A slope is a product of two function values, and each may be 8 ULP off.
  broadcast-gradient:
    says: The gradient of a broadcast tensor is summed back to its shape.
    source: math
    check: gradient
    via: broadcast
    dtypes: [float32, float64]
    sample: 1
    graph_sample: 0
    accuracy: *slope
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
  python-numbers:  # the standard leaves a number that the dtype cannot hold open
    dtypes: [float32, float64, float16, bfloat16, complex64, complex128, int32, int64]
