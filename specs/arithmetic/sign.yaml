op: sign
summary: "-1, 0 or 1, and x / |x| for a complex number."
follows: Array API 2024.12, elementwise functions, sign
signature: sign(x, name=None)
family: unary
oracle: arithmetic:sign
dtypes: [float32, float64, float16, bfloat16, complex64, complex128, int8, int16, int32, int64, uint8]
accuracy: {contract: ulp}
bindings:
  paddle: paddle.sign
  torch: torch.sign(x)
  tensorflow: tensorflow.math.sign(x)
  jax: jax.numpy.sign(x)
  scipy: numpy.sign(x)
regions: {zeros: null}
clauses:
  gradient:
    regions: [typical, moderate]
    graph_regions: [typical]
    optional: true
    accuracy:
      contract: scaled
      budget: 32
      scale: 0.25
      reason: "Along x the terms of the slope, each 1 / |x|, cancel."
