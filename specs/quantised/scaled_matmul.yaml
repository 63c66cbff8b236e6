op: scaled_matmul
summary: The product of two quantised matrices, with scales by tensor, by row, or by block along the sum.
signature: scaled_matmul(a, b, scale_a, scale_b, dtype='float32', fast_accum=False)
family: scaled-product
oracle: scaled_products:scaled_matmul
tensors: {a: same, b: same, scale_a: float32, scale_b: float32}
dtypes: [float8_e4m3fn, float8_e5m2, float8_e4m3fnuz, float8_e5m2fnuz, int8]
readings:
  - Runs of 128 float8 products may be added in 13 bits, as on Hopper and Ada, unless the check is strict.
  - fast_accum states that the whole sum of a block may stay in 13 bits.
bindings:
  torch: scaled_product(a, b, scale_a, scale_b, getattr(torch, dtype), fast_accum)
domain:
  shapes:
    - (m, k), (n, k), (m, 1), (n, 1) -> (m, n)
    - (m, k), (n, k), (), () -> (m, n)
    - (m, g*c), (n, g*c), (m, g), (n, g) -> (m, n)
  where: [g >= 1, c >= 1, k >= 1]
  longest: {k: 1025, c: 257, g: 17}
regions:
  typical:
    scale_a: "log(0.1, 10)"
    scale_b: "log(0.1, 10)"
    dims: null
    shapes: [{a: [6, 256], b: [6, 256], scale_a: [6, 1], scale_b: [6, 1]},
      {a: [6, 384], b: [5, 384], scale_a: [6, 3], scale_b: [5, 3]}]
  by-tensor: {like: typical, shapes: [{a: [6, 208], b: [5, 208], scale_a: [], scale_b: []}]}
  long: {shapes: [{a: [2, 16384], b: [3, 16384], scale_a: [2, 1], scale_b: [3, 1]}]}
  fast: {like: typical, a: ["uniform(0, 6)", "integers(-3, 3)"], b: "integers(0, 3)", fast_accum: true}
  fast-half: {like: typical, fast_accum: true, dtype: [bfloat16, float16]}
clauses:
  fast-accum: {says: "With fast_accum, it loses no more than 13 bits explain.", source: math,
    regions: [fast, fast-half]}
