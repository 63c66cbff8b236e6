op: logaddexp
summary: log(exp(x) + exp(y)), without overflow.
follows: Array API 2024.12, elementwise functions, logaddexp
signature: logaddexp(x, y, name=None)
family: binary
oracle: elementary:logaddexp
dtypes: [float32, float64, float16, bfloat16]
accuracy: {contract: ulp, scale: 0.25, reason: "Near a root it is the sum of two terms, of which one is up to log 2."}
bindings:
  paddle: paddle.logaddexp
  torch: torch.logaddexp(x, y)
  jax: jax.numpy.logaddexp(x, y)
  scipy: numpy.logaddexp(x, y)
regions:
  moderate: {x: &both "uniform(-120, 120)", y: *both}
  zeros: null
clauses:
  gradient: {regions: &sloped [typical, moderate]}
  half-gradient:
    regions: *sloped
    accuracy: {contract: ulp, scale: 0.01, reason: "The rounding of x - y is many ULP of a slope that is next to 0."}
