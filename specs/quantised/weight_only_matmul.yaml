op: weight_only_matmul
summary: x times a matrix of int4 codes, each block of which has a scale and an offset.
signature: weight_only_matmul(x, weight, scale, offset=None)
family: quantised
oracle: scaled_products:weight_only_matmul
tensors: {x: same, weight: int4, scale: same, offset: same}
dtypes: [float32, float16, bfloat16]
readings: ["A kernel may round the weights to a half type before it multiplies, unless the check is strict."]
bindings: {torch: "int4_product(x, weight, scale, offset)", mlx: "int4_product(x, weight, scale, offset)"}
domain:
  shapes: (m, g*c), (n, g*c), (n, g), (n, g) -> (m, n)
  where: [g >= 1, c >= 32, c % 32 == 0, n >= 16, n % 16 == 0]
  longest: {c: 128}
  independent: [m, n]
  values: [typical, positive]
  work: 1000000
regions:
  typical: {x: normal(), weight: every_value(), scale: "log(0.01, 1)", offset: "normal(0, 0.5)",
    dims: [{m: 5, n: 16, g: 3, c: 32}, {m: 1, n: 32, g: 2, c: 128}]}
  positive: {like: typical, x: "uniform(0, 1)", weight: "integers(0, 7)", offset: "uniform(0, 1)"}
  long: {like: typical, x: "uniform(0, 1)", weight: "integers(0, 7)", dims: [{m: 2, n: 16, g: 128, c: 128}]}
  wide: {like: typical, x: ["normal(0, 1e-12)", "normal(0, 1e12)"], dtypes: [float32, bfloat16]}
  special: {like: typical, x: "sprinkle(normal(), choice(nan, inf), 0.002)"}
clauses:
  values: {says: "Each weight is its code times its scale, plus its offset.", regions: [typical, positive, long, wide]}
