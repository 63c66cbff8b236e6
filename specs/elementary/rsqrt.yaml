op: rsqrt
summary: 1 / sqrt(x).
follows: Paddle 3.3, paddle.rsqrt
signature: rsqrt(x, name=None)
family: function
oracle: elementary:rsqrt
dtypes: [float32, float64, float16, bfloat16]
bindings:
  paddle: paddle.rsqrt
  torch: torch.rsqrt(x)
  tensorflow: tensorflow.math.rsqrt(x)
  jax: jax.lax.rsqrt(x)
regions:
  moderate: {x: "pairs(log(2**-6, 2**6), uniform(-12, 12))"}
  tails: {x: "pairs(log(8, max**0.25), uniform(-4, 4))"}
