# A real function that stands between the layers of a network.
family: function
dtypes: [float32, float64, float16, bfloat16]
regions:
  typical: {x: "signed(uniform(0.2, 0.8))"}
  special: {x: "choice(0, -0.0, 1, -1, inf, nan, max, -max, tiny, -tiny)"}
  infinite: {x: "choice(inf, -inf)", shapes: [[131]]}
  near-one: null
  zeros: null
clauses:
  limits: {says: An infinity gives the limit., source: math, regions: [infinite]}
