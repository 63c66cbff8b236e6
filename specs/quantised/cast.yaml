op: cast
summary: The same numbers in another dtype.
follows: Array API 2024.12, data type functions, astype
signature: cast(x, dtype)
family: core
oracle: quantisers:cast
kind: elementwise
tensors: [x]
shares: [x]
outputs: {out: dtype}
dtypes: &all [float32, float64, float16, bfloat16, complex64, complex128, int8, int16, int32, int64, uint8, bool,
  float8_e4m3fn, float8_e5m2, float8_e4m3fnuz, float8_e5m2fnuz, float8_e8m0fnu, float4_e2m1fn, int4]
optional_dtypes: [float16, bfloat16, float8_e4m3fn, float8_e5m2, float8_e4m3fnuz, float8_e5m2fnuz, float8_e8m0fnu,
  float4_e2m1fn, int4]
accuracy: {contract: exact, signed_zero: true}
readings:
  - A float is cut toward zero to an integer. Nothing is promised of a number that the integer dtype cannot hold.
  - Nothing is promised of an imaginary part that is dropped, or of a number that float8_e8m0fnu cannot come near.
bindings:
  paddle: paddle.cast
  torch: {call: "x.to(getattr(torch, dtype))", lacks: {dtype: [float4_e2m1fn, int4]}}
  tensorflow: tensorflow.cast(x, dtype)
  jax: x.astype(dtype)
  scipy: {call: x.astype(dtype), lacks: {dtype: &borrowed [bfloat16, float8_e4m3fn, float8_e5m2, float8_e4m3fnuz,
    float8_e5m2fnuz, float8_e8m0fnu, float4_e2m1fn, int4]}}
  mlx: {call: "x.astype(getattr(mx, dtype))", lacks: {dtype: [bool, complex128, float8_e4m3fn, float8_e5m2,
    float8_e4m3fnuz, float8_e5m2fnuz, float8_e8m0fnu, float4_e2m1fn, int4]}}
domain: {shapes: (...), values: [typical, whole-range, special]}
regions:
  typical: {x: "pairs(uniform(-9, 9), choice(0))", dtype: [float32, float64, int32], shapes: [[5, 7]]}
  whole-range:
    x: "pairs(mix(anywhere(), uniform(-200, 200), signed(log(least, 2 * tiny))), choice(0, 0, 1))"
    dtype: &usual [float32, float64, complex64, complex128, int8, int16, int32, int64, uint8]
    shapes: &long [[131]]
    dtypes: [float32, float64, float16, bfloat16, complex64, complex128, int16, int32, int64]
  special: {x: special(), dtype: *usual, shapes: [[67]]}
  truth: {x: "mix(special(), anywhere())", dtype: bool, shapes: [[67]], dtypes: [float32, float64, float16, bfloat16,
    int16, int32, int64]}
  complex-truth: {x: special(), dtype: bool, dtypes: [complex64, complex128]}
  narrowing:
    x: "pairs(mix(anywhere(), signed(log(1e-9, 1e6))), choice(0))"
    dtype: &narrow [float16, bfloat16, float8_e4m3fn, float8_e5m2, float8_e4m3fnuz, float8_e5m2fnuz, float8_e8m0fnu,
      float4_e2m1fn, int4]
    shapes: *long
    dtypes: [float32, float64, float16, bfloat16, complex64, complex128, int16, int32, int64, bool]
  narrow-special: {x: "choice(0, -0.0, 1, inf, -inf, nan)", dtype: *narrow, shapes: [[67]],
    dtypes: &wide [float32, float64, float16, bfloat16]}
  ties: {x: "nudged(ties(dtype))", dtype: *narrow, shapes: [[259]], dtypes: [float32, float16, bfloat16]}
  double-ties: {x: "nudged(ties(dtype))", dtype: [float32, int32], shapes: *long, dtypes: [float64]}
  far-ties: {x: "nudged(ties(dtype))", dtype: *narrow, shapes: *long, dtypes: [float64, int32, int64]}
  every-value:
    x: every_value()
    dtype: *all
    shapes: [[259]]
    dtypes: [int8, uint8, float8_e4m3fn, float8_e5m2, float8_e4m3fnuz, float8_e5m2fnuz, float8_e8m0fnu, float4_e2m1fn,
      int4]
  widening: {x: "sprinkle(uniform(-9, 9), choice(0), 0.1)", dtype: float64, shapes: [[5, 7], [3, 20, 19], [2, 3, 2, 3]],
    dtypes: *wide}
clauses:
  values:
    says: It is the nearest number of the dtype, and the even one at a tie.
    source: math
    regions: [typical, whole-range, special, truth, double-ties, widening]
    graph_sample: 1
  complex-truth: {says: A complex number is true unless both parts are 0., source: convention, regions: [complex-truth]}
  small-values:
    says: So it is from and to the narrow dtypes. A small float may saturate or overflow, but not both in one call.
    source: math
    regions: [narrowing, narrow-special, ties, every-value]
    optional: true
    graph_sample: 0
  one-rounding:
    says: A float64 or a long integer is rounded once. Most frameworks go through float32.
    source: math
    regions: [far-ties]
    optional: true
    strict: true
    graph_sample: 0
  gradient:
    says: The gradient passes through.
    source: math
    check: gradient
    regions: [widening]
    passes: reverse
    dtypes: *wide
    graph_sample: 1
