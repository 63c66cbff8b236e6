op: ldexp
summary: x times 2 to the power y.
rfc: 20230222_api_design_for_ldexp.md
signature: ldexp(x, y)
kind: elementwise
tensors: {x: same, y: int32}
outputs: {out: float}
dtypes: [float32, float64, int32, int64, complex64, complex128]
optional_dtypes: [complex64, complex128]
oracle: float_parts:ldexp
accuracy: {contract: exact, signed_zero: true}
readings:
  - The RFC wants a float32 or float64 result, as in torch. So an integer x gives float32.
  - It says that y is usually whole. We take its formula to hold for any other y too.

bindings:
  paddle: paddle.ldexp
  torch: torch.ldexp(x, y)
  jax: jax.numpy.ldexp(x, y)
  scipy: numpy.ldexp(x, y)

domain: {shapes: "(...), (...)", broadcast: [x, y], scalars: [x, y]}
regions:
  typical: {x: "pairs(signed(uniform(1, 99)), signed(uniform(1, 99)))", y: "integers(0, 9)", shapes: [[5, 7]]}
  moderate: {x: &large "pairs(signed(log(1, 2**20)), signed(log(1, 2**20)))", y: "integers(0, 100)"}
  negative-y: {x: *large, y: "whole(log(-100, -0.5))"}
  whole-range:
    x: anywhere()
    y: ["integers(-300, 300)", "integers(-2200, 2200)"]
    repeat: 2
    dtypes: &floats [float32, float64]
  overflow-edge: {y: "integers(1, 40)", x: "max / 2**y * signed(nudged(choice(0.5, 1, 2)))", dtypes: *floats}
  underflow: {x: "signed(log(tiny, tiny * 2**8))", y: "integers(-64, 0)", dtypes: *floats}
  subnormal: {x: "signed(log(least, tiny))", y: "integers(0, 100)", dtypes: *floats}
  special: {x: special(), y: "crossed(x, special())", dtypes: *floats}
  fractional:
    x: signed(uniform(1, 99))
    y: {values: [0.5, -1.25, 3.1, -7.7, 20], shape: [256], dtype: float32}

use: [common, elementwise, few-sizes, method, broadcast, broadcast-gradient]
sources:
  命名与参数设计: [signature, dtypes, output]
  功能目标: [method]
  API实现方案: [fractional-y]
  测试和验收的考量: [illegal-arguments]
clauses:
  sizes: {dtypes: *floats}
  structure: {dtypes: &reals [float32, float64, int32, int64]}
  structure-gradient: {dtypes: *floats}
  python-numbers: {dtypes: [float32]}  # a number may be taken for a float32
  values:
    says: As IEEE 754's scaleB, it is x 2^y rounded once, whether or not 2^y is representable.
    source: math
    regions: [typical, moderate, negative-y, whole-range, overflow-edge, underflow, subnormal]
    graph_sample: 1
  special-values:
    says: Zeros, infinities and NaN come back as they are, and any exponent is legal.
    source: math
    regions: [special]
  fractional-y:
    says: A float y need not be whole.
    regions: [fractional]
    dtypes: *reals
    accuracy: {contract: ulp}
  gradient:
    says: The gradient by x is 2^y.
    source: math
    check: gradient
    outputs: [x]
    accuracy: {contract: ulp}
    regions: [typical, moderate, negative-y]
    sample: 1
  illegal-arguments:
    says: An argument that is no tensor is refused.
    check: rejects
    calls: [{x: {python: [1.0]}}, {y: {python: [1]}}]
    raises: [TypeError, ValueError]
waivers: [{clause: dtypes, dtypes: [complex64, complex128], reason: nobody has promised complex numbers}]
