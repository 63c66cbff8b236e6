# A test of each element.
family: unary
outputs: {out: bool}
dtypes: [float32, float64, float16, bfloat16, complex64, complex128, int32, int64]
regions:
  typical: {x: "pairs(choice(0, 1, -2, inf, -inf, nan), choice(0, 0, 3))"}
  zeros: null
clauses: {gradient: null, half-gradient: null}
