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
