# ceil, floor, round and trunc.
family: unary
regions:
  halves:
    x: nudged(mix(integers(-9, 9) / 2, whole(signed(log(1, 4 / eps))) / 2))
    shapes: [[131]]
    repeat: 2
    dtypes: [float32, float64, float16, bfloat16]
clauses:
  gradient: {says: "Between whole numbers the gradient is 0.", regions: [typical], graph_regions: [typical], optional: true}
  half-gradient: null
