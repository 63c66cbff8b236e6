op: erfinv
summary: The inverse of the error function.
follows: Paddle 3.3, paddle.erfinv
signature: erfinv(x, name=None)
family: function
oracle: elementary:erfinv
dtypes: [float32, float64, float16, bfloat16]
bindings:
  paddle: paddle.erfinv
  torch: torch.erfinv(x)
  tensorflow: tensorflow.math.erfinv(x)
  jax: jax.scipy.special.erfinv(x)
  scipy: scipy.special.erfinv(x)
regions: {tails: {x: "signed(1 - log(eps, 0.01))"}}
