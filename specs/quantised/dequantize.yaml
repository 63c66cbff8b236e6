op: dequantize
summary: Codes less a zero point, times the scale of their tensor, line or block.
follows: ONNX 1.17, DequantizeLinear
signature: dequantize(codes, scale, zero_point=None, dtype='float32')
family: quantised
oracle: scaled_products:dequantize
tensors: {codes: same, scale: float32, zero_point: int32}
outputs: {out: dtype}
dtypes: [int8, uint8, int4, float8_e4m3fn, float8_e5m2, float8_e4m3fnuz, float8_e5m2fnuz, float4_e2m1fn]
bindings:
  torch: dequantised_by_blocks(codes, scale, zero_point)
  tensorflow: dequantised_by_blocks(codes, scale, zero_point)
domain:
  shapes: ["(r, g*b), (r, g), (r, g)", "(r, n), (), ()"]
  where: [r >= 1, g >= 1, b >= 1, n >= 1]
  independent: [r]
  values: [typical, shifted]
regions:
  typical: {codes: every_value(), scale: "log(0.001, 1)", dims: [{r: 4, g: 3, b: 32}]}
  shifted: {like: typical, zero_point: "integers(0, 7)", dtypes: [int8, uint8, int4]}
  wide: {like: typical, scale: "log(1e-30, 1e30)"}
  half-result: {like: typical, dtype: [bfloat16, float16]}
clauses:
  values: {says: "It is the product, rounded once.", regions: [typical, shifted, wide, half-result]}
