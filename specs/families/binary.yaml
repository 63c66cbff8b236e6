# Elementwise operators of two tensors.
families:
  # An elementwise operator of two tensors, which broadcast.
  binary:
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
      every-pair:
        x: every_value()
        y: crossed(x, every_value())
        shapes: [[65536]]
        dtypes: [float8_e4m3fn, float8_e5m2, float8_e4m3fnuz, float8_e5m2fnuz, float4_e2m1fn]
      zeros:
        x: "choice(0, -0.0, 2, -2)"
        y: "crossed(x, choice(0, -0.0, 2, -2))"
        shapes: *long
        dtypes: [float32, float64, float16, bfloat16]
      narrower:
        x: pairs(signed(uniform(1, 999)), uniform(1, 9))
        y: narrower(pairs(signed(uniform(1, 9)), uniform(1, 9)))
        shapes: [[5, 7]]
        dtypes: [float32, float64, complex64, complex128, int32, int64]
    clauses:
      values:
        says: It has the value of its definition, wherever that is representable.
        source: math
        regions: [typical, moderate, close, multiples, near-one, whole-powers, whole-range, huge, subnormal, every-pair]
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

  # The four operations of IEEE 754.
  arithmetic:
    family: binary
    dtypes: [float32, float64, float16, bfloat16, complex64, complex128, int8, int16, int32, int64, uint8]
    clauses:
      correctly-rounded:
        says: A real result is the nearest float.
        source: math
        regions: [typical, moderate]
        dtypes: [float32, float64, float16, bfloat16]
        graph_sample: 0
        accuracy: {contract: ulp, budget: 0.5, reason: IEEE 754 and the standard both ask for one rounding.}

  # multiply and divide, whose complex forms overflow on the way in nearly every library.
  product:
    family: arithmetic
    regions:
      close: {x: "pairs(uniform(-99, 99), uniform(-99, 99))"}
      whole-range: &not-complex {dtypes: [float32, float64, float16, bfloat16, int8, int16, int32, int64, uint8]}
      special: *not-complex
      subnormal: {dtypes: [float32, float64, float16, bfloat16]}
      complex-range:
        x: &wide pairs(signed(log(tiny**0.45, max**0.45)), signed(log(tiny**0.45, max**0.45)))
        y: *wide
        shapes: &product-long [[131]]
        dtypes: &complex [complex64, complex128]
      complex-extremes:
        x: &product-any "pairs(anywhere(), anywhere())"
        y: *product-any
        shapes: *product-long
        dtypes: *complex
    clauses:
      complex-range:
        says: It is right for complex numbers of very different sizes.
        source: math
        regions: [complex-range]
      no-overflow:
        says: The parts' products may overflow where the result does not.
        source: math
        regions: [complex-extremes]
        strict: true

  # floor_divide and remainder, for which an integer divisor of 0 has no meaning.
  division:
    family: binary
    excludes:
      complex64: &real-only A complex quotient has no floor.
      complex128: *real-only
    domain: {scalars: [x], values: [typical, moderate, multiples]}
    regions:
      typical: {x: "signed(uniform(9, 99))", y: "nonzero(signed(uniform(2, 9)))"}
      moderate: {y: "nonzero(signed(log(2**-6, 2**6)))"}
      multiples: {y: "nonzero(signed(log(0.01, 9)))", x: "nudged(y * integers(-12, 12))", shapes: [[131]]}
      close: {y: nonzero(beside(x))}
      whole-range: {y: nonzero(anywhere())}
      special: {dtypes: [float32, float64, float16, bfloat16]}
      narrower: {y: "narrower(nonzero(signed(uniform(2, 9))))"}
    clauses:
      no-trap:
        says: Dividing by 0, or the least integer by -1, gives a value or an exception.
        source: math
        check: survives
        calls: [{x: [1], y: [0]}, {x: [-2147483648], y: [-1]}]
        dtypes: [int32]
        graph_sample: 0
      gradient: {regions: [typical], optional: true}
      broadcast-gradient: null
      half-gradient: null

  # A test of two elements.
  comparison:
    family: binary
    outputs: {out: bool}
    dtypes: [float32, float64, float16, bfloat16, int8, int16, int32, int64, uint8, bool]
    accuracy: {contract: exact}
    regions:
      typical: {x: &few "pairs(integers(-1, 2), integers(0, 1))", y: *few}
      narrower: {x: "pairs(nudged(integers(1, 2)), choice(0))", y: "narrower(pairs(integers(1, 2), choice(0)))"}
    clauses:
      signed-zeros: {says: The two zeros are equal., accuracy: {contract: exact}}
      gradient: null
      broadcast-gradient: null
      half-gradient: null

  # An operator on the bits of two integers.
  bitwise:
    family: binary
    dtypes: [int32, int64, int8, int16, uint8, bool]
    optional_dtypes: [int8, int16, uint8, bool]
    accuracy: {contract: exact}
    regions:
      typical: {x: &bitwise-few "integers(-99, 99)", y: *bitwise-few}
      moderate: {x: *bitwise-few, y: *bitwise-few}
      close: {x: anywhere()}

  # The standard leaves a shift by less than 0, or by the whole width, open. The RFC does not, so only it binds there.
  shift:
    family: bitwise
    dtypes: [int32, int64, int8, int16, uint8]
    optional_dtypes: [int8, int16, uint8]
    domain:
      scalars: [y]
      arguments: {is_arithmetic: [false]}
      where: y >= 0
      equal: [x]
      values: [typical, whole-range, special]
    regions:
      typical: {y: "integers(0, 7)"}
      moderate: {x: anywhere(), y: "integers(0, 7)"}
      whole-range: {y: &shift-any "integers(0, ln(max) / ln(2))"}
      special: {y: *shift-any}
      narrower: {x: "integers(-999, 999)", y: "narrower(integers(0, 20))"}
      close: {x: *shift-any, y: x * choice(1)}
      logical: {x: [anywhere(), special()], y: ["integers(0, 7)", *shift-any], is_arithmetic: false}
      overflowing:
        x: "mix(anywhere(), special())"
        y: ["integers(-2, 66)", "mix(anywhere(), special())"]
        is_arithmetic: [true, false]
    use: [kernel, inplace]
    clauses:
      signature:
        says: "The parameters have the RFC's names, order and defaults."
        source: rfc
        section: 命名与参数设计
        check: signature
      logical:
        says: A shift that is not arithmetic brings in zeros.
        source: rfc
        section: API实现方案
        regions: [logical]
      overflowing:
        says: "A shift by less than 0, or by the whole width or more, moves all the bits out."
        source: rfc
        section: API实现方案
        regions: [overflowing]
      inplace: {regions: [typical, logical, overflowing]}
      illegal-types:
        says: Floats are refused.
        source: rfc
        section: 测试和验收的考量
        check: rejects
        dtypes: [int32]
        graph_sample: 0
        calls: [{x: {values: [1], dtype: float32}, y: {values: [1], dtype: float32}}]
