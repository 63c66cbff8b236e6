op: nvfp4_quantize
summary: float4 codes in blocks of 16, each with a float8 scale, under one scale for the tensor.
signature: nvfp4_quantize(x, tensor_scale)
family: block-quantiser
oracle: quantisers:nvfp4_quantize
tensors: {x: same, tensor_scale: float32}
outputs: {codes: float4_e2m1fn, scales: float8_e4m3fn}
readings:
  - A block's scale is the nearest float8 to its largest size over 6 and over tensor_scale.
  - Nothing is promised of a block whose scale would be subnormal. A block of zeros may have any finite scale.
domain: {shapes: "(r, 16*g), () -> (r, 16*g), (r, g)", where: [g >= 1, tensor_scale > 0]}
regions:
  typical: {tensor_scale: "log(0.01, 0.1)", dims: [{r: 4, g: 6}, {r: 16, g: 1}]}
  ties: {like: typical, x: "sprinkle(around(ties('float4_e2m1fn')), choice(6), 0.3)", tensor_scale: choice(1)}
  wide: {like: typical, tensor_scale: "log(1e-30, 1e30)", x: "by_scale(tensor_scale, normal(0, 100))", repeat: 6}
clauses:
  values: {says: "Each code is the nearest to x over both of its scales, saturating."}
