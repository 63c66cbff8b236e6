# The four operations of IEEE 754.
family: binary
dtypes: [float32, float64, float16, bfloat16, complex64, complex128, int8, int16, int32, int64, uint8]
clauses:
  correctly-rounded:
    says: A real result is the nearest float.
    source: math
    regions: [typical, moderate]
    dtypes: [float32, float64, float16, bfloat16]
    graph_sample: 0
    accuracy: {contract: ulp, budget: 0.5, reason: IEEE 754 and the standard both ask for one rounding.}
