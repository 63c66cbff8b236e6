op: mx_dequantize
summary: Codes in blocks of 32, times a power of two for each block.
follows: OCP Microscaling Formats 1.0, section 5.1
signature: mx_dequantize(codes, scales, dtype='float32')
family: quantised
oracle: scaled_products:mx_dequantize
tensors: {codes: same, scales: float8_e8m0fnu}
outputs: {out: dtype}
dtypes: [float8_e4m3fn, float8_e5m2, float4_e2m1fn]
domain: {shapes: "(r, 32*g), (r, g)", where: g >= 1, independent: [r], work: 9000}
regions:
  typical: {codes: every_value(), scales: "log(1e-3, 1e3)", dtype: [float32, bfloat16], dims: [{r: 4, g: 3}]}
  every-pair: {codes: "tiled(every_value(), 256)", scales: by_line(every_value()), dims: [{r: 256, g: 8}]}
clauses:
  values: {says: "It is the product. A scale of NaN makes its block NaN.", regions: [typical, every-pair]}
