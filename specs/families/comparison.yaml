# A test of two elements.
family: binary
outputs: {out: bool}
dtypes: [float32, float64, float16, bfloat16, int8, int16, int32, int64, uint8, bool]
accuracy: {contract: exact}
regions:
  typical: {x: &few "pairs(integers(-1, 2), integers(0, 1))", y: *few}
  narrower: {x: "pairs(nudged(integers(1, 2)), choice(0))", y: "narrower(pairs(integers(1, 2), choice(0)))"}
clauses:
  signed-zeros: {says: The two zeros are equal., accuracy: {contract: exact}}
  gradient: null
  broadcast-gradient: null
  half-gradient: null
