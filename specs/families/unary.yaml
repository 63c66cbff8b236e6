# Elementwise operators of one tensor.
families:
  # An elementwise operator of one tensor, whose result is exact.
  unary:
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
      special:
        x: special()
        shapes: *long
        dtypes: [float32, float64, float16, bfloat16, int8, int16, int32, int64, uint8, bool]
      every-value: {x: every_value(), dtypes: [float8_e4m3fn, float8_e5m2, float8_e4m3fnuz, float8_e5m2fnuz,
        float4_e2m1fn]}
      complex-special: {x: special(), dtypes: [complex64, complex128]}
      zeros: {x: "choice(0, -0.0)", shapes: *long, dtypes: [float32, float64, float16, bfloat16]}
    clauses:
      values:
        says: It has the value of its definition, wherever that is representable.
        source: math
        regions: [typical, moderate, unit, small, tails, many-turns, roots, near-one, halves, whole-range, landmarks,
                  overflow-edge, subnormal, every-value, options]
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

  # ceil, floor, round and trunc.
  rounding:
    family: unary
    regions:
      halves:
        x: nudged(mix(integers(-9, 9) / 2, whole(signed(log(1, 4 / eps))) / 2))
        shapes: [[131]]
        repeat: 2
        dtypes: [float32, float64, float16, bfloat16]
    clauses:
      gradient:
        says: "Between whole numbers the gradient is 0."
        regions: [typical]
        graph_regions: [typical]
        optional: true
      half-gradient: null

  # A test of each element.
  predicate:
    family: unary
    outputs: {out: bool}
    dtypes: [float32, float64, float16, bfloat16, complex64, complex128, int32, int64]
    regions:
      typical: {x: "pairs(choice(0, 1, -2, inf, -inf, nan), choice(0, 0, 3))"}
      zeros: null
    clauses: {gradient: null, half-gradient: null}

  # A function of one real or complex variable.
  function:
    family: unary
    dtypes: [float32, float64, float16, bfloat16, complex64, complex128]
    accuracy: {contract: ulp}
    regions:
      typical: {x: "pairs(uniform(0.2, 0.8), signed(uniform(0.2, 0.8)))"}
      unit: {x: "pairs(uniform(-1, 1), uniform(-1, 1))", shapes: &function-long [[131]]}
      small: {x: "pairs(signed(log(eps / 4, 0.25)), signed(log(eps / 4, 0.25)))", shapes: *function-long}
      tails: {x: "pairs(signed(log(8, 1.2 * ln(max))), uniform(-4, 4))", shapes: *function-long}
      near-one: {x: "pairs(near(1, -1), signed(log(eps, 0.25)))", shapes: *function-long}
      overflow-edge:
        x: pairs(mix(uniform(-max, max), signed(uniform(ln(max) - 1, ln(max) + 1))), uniform(-2, 2))
        shapes: *function-long
    clauses:
      forward-mode: {regions: [typical, moderate, small, tails, whole-range], sample: 1}
      second-derivative: &twice {regions: [typical, moderate, small, tails], sample: 1}
      forward-twice: {<<: *twice}

  # A function whose complex form has branch cuts, which all lie on the axes.
  cut-function:
    family: function
    regions:
      cuts:
        x: mix(pairs(signed(log(0.1, 99)), choice(0, -0.0)), pairs(choice(0, -0.0), signed(log(0.1, 99))))
        shapes: [[131]]
        dtypes: [complex64, complex128]
    clauses:
      branch-cuts: {says: "On a cut, the sign of the zero part chooses the side.", source: math, regions: [cuts]}

  # sin, cos and tan.
  periodic:
    family: function
    regions:
      many-turns:
        x: "pairs(signed(log(8, max**0.25 + 4096)), uniform(-2, 2))"
        shapes: &periodic-long [[131]]
        repeat: 2
      roots: {x: "pairs(nudged(whole(signed(log(1, 4096))) * pi / 2), signed(log(eps, 1)))", shapes: *periodic-long}

  # A function that tends to a constant, and whose slope frameworks make of its result.
  saturating:
    family: function
    clauses:
      gradient:
        accuracy:
          contract: scaled
          budget: 32
          scale: 1
          reason: "A slope such as 1 - y^2 is made of the rounded result y."
      half-gradient: {accuracy: {contract: ulp, scale: 0.25, reason: "So it is in a half type."}}

  # A real function that stands between the layers of a network.
  activation:
    family: function
    dtypes: [float32, float64, float16, bfloat16]
    regions:
      typical: {x: "pairs(signed(uniform(0.2, 0.8)), signed(uniform(0.2, 0.8)))"}
      special: {x: "choice(0, -0.0, 1, -1, inf, nan, max, -max, tiny, -tiny)"}
      infinite: {x: "choice(inf, -inf)", shapes: [[131]], dtypes: &reals [float32, float64, float16, bfloat16]}
      # Those that take complex numbers too are held to ordinary ones: no standard speaks of the others.
      whole-range: &real {dtypes: *reals}
      landmarks: *real
      subnormal: *real
      overflow-edge: *real
      complex-special: null
      near-one: null
      zeros: null
    clauses:
      limits: {says: An infinity gives the limit., source: math, regions: [infinite]}
      scalar-path: *real
      structure: *real
      structure-gradient: *real
      second-derivative: *real
      forward-twice: *real

  # An activation that tends to a constant, and whose slope frameworks make of its result.
  squashing:
    family: activation
    clauses:
      gradient:
        accuracy:
          contract: scaled
          budget: 32
          scale: 1
          reason: "A slope such as 1 - y^2 is made of the rounded result y."
      half-gradient: {accuracy: {contract: ulp, scale: 0.25, reason: "So it is in a half type."}}
