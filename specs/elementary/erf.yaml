op: erf
summary: The error function.
follows: Paddle 3.3, paddle.erf
signature: erf(x, name=None)
family: function
oracle: elementary:erf
dtypes: [float32, float64, float16, bfloat16]
bindings:
  paddle: paddle.erf
  torch: torch.erf(x)
  tensorflow: tensorflow.math.erf(x)
  jax: jax.scipy.special.erf(x)
  scipy: scipy.special.erf(x)
clauses:
  half-gradient:
    accuracy: {contract: ulp, scale: 0.01, reason: "Far out, the rounding of x^2 is many ULP of exp(-x^2)."}
