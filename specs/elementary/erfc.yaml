op: erfc
summary: 1 - erf(x), with all its digits where that is small.
follows: ISO C, erfc
signature: erfc(x)
family: function
oracle: elementary:erfc
dtypes: [float32, float64, float16, bfloat16]
bindings:
  torch: torch.erfc(x)
  tensorflow: tensorflow.math.erfc(x)
  jax: jax.scipy.special.erfc(x)
  scipy: scipy.special.erfc(x)
clauses:
  half-gradient: {accuracy: {contract: ulp, scale: 0.01,
    reason: "Far out, the rounding of x^2 is many ULP of exp(-x^2)."}}
