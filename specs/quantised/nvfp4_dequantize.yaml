op: nvfp4_dequantize
summary: float4 codes in blocks of 16, times a float8 scale for each block, and one for the tensor.
signature: nvfp4_dequantize(codes, scales, tensor_scale, dtype='float32')
family: quantised
oracle: scaled_products:nvfp4_dequantize
tensors: {codes: same, scales: float8_e4m3fn, tensor_scale: float32}
outputs: {out: dtype}
dtypes: [float4_e2m1fn]
domain: {shapes: "(r, 16*g), (r, g), () -> (r, 16*g)", where: g >= 1, independent: [r], work: 9000}
regions:
  typical: {codes: every_value(), scales: "log(0.02, 448)", tensor_scale: "log(1e-3, 1)", dtype: [float32, bfloat16],
    dims: [{r: 4, g: 6}]}
  every-pair: {like: typical, codes: "tiled(every_value(), 16)", scales: every_value(), dims: [{r: 32, g: 8}]}
clauses:
  values: {says: It is the product of the three., regions: [typical, every-pair]}
