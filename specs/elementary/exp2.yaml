op: exp2
summary: 2 to the power of x.
follows: IEEE 754, exp2
signature: exp2(x)
family: function
oracle: elementary:exp2
dtypes: [float32, float64, float16, bfloat16]
bindings:
  torch: torch.exp2(x)
  jax: jax.numpy.exp2(x)
  scipy: numpy.exp2(x)
