op: quantize
summary: x over the scale of its tensor, line or block, plus a zero point, rounded to a small dtype.
follows: ONNX 1.17, QuantizeLinear
signature: quantize(x, scale, zero_point=None, dtype='int8')
family: quantised
oracle: quantisers:quantize
tensors: {x: same, scale: float32, zero_point: int32}
outputs: {out: dtype}
dtypes: [float32, float16, bfloat16]
accuracy: {contract: exact}
readings: [A code may be rounded either way only where the quotient is within four float32 roundings of a tie.]
excludes:
  bool: &real-only It is defined for real numbers.
  complex64: *real-only
  complex128: *real-only
bindings:
  paddle:
    call: quantised_symmetrically(x, scale)
    lacks: &int8 {dtype: [uint8, int4, float8_e4m3fn, float8_e5m2, float8_e4m3fnuz, float8_e5m2fnuz, float4_e2m1fn]}
  torch:
    call: quantised_by_blocks(x, scale, zero_point, dtype)
    lacks: {dtype: [int4, float8_e4m3fn, float8_e5m2, float8_e4m3fnuz, float8_e5m2fnuz, float4_e2m1fn]}
  tensorflow: {call: "quantised_by_blocks(x, scale, zero_point, dtype)", lacks: *int8}
domain:
  shapes: ["(r, g*b), (r, g), (r, g)", "(r, n), (), ()"]
  where: [r >= 1, g >= 1, b >= 1, n >= 1, scale > 0]
  independent: [r]
  values: [typical, shifted]
  work: 9000
regions:
  typical: {scale: "log(0.01, 10)", x: "by_scale(scale, normal(0, 50))", dims: [{r: 4, g: 3, b: 32}]}
  granular:
    like: typical
    dims: null
    shapes: [{x: [4, 67], scale: []}, {x: [4, 67], scale: [4, 1]}, {x: [2, 384], scale: [2, 3]}]
  shifted: {like: typical, zero_point: "integers(0, 100)", dtype: [int8, uint8]}
  near-ties: {like: typical, x: "by_scale(scale, around(ties(dtype)))", dtype: &codes [int8, int4, float8_e4m3fn,
    float8_e5m2, float8_e4m3fnuz, float8_e5m2fnuz, float4_e2m1fn]}
  whole-range: {like: typical, x: "by_scale(scale, mix(signed(log(1e-6, 4000)), choice(0)))", dtype: *codes}
  far: {like: typical, x: "signed(log(1e3, max))", scale: "log(0.5, 10)"}
  special: {like: typical, x: "sprinkle(normal(), choice(nan, inf, -inf))", dtype: float8_e4m3fn}
clauses:
  values:
    says: Each code is the nearest to its quotient.
    regions: [typical, granular, shifted, near-ties, whole-range]
  saturation: {says: An integer code stops at the end of its range., source: math, regions: [far]}
