op: fmod
summary: What is left of x when whole multiples of y are taken off, with the sign of x.
follows: ISO C, fmod
signature: fmod(x, y)
family: division
oracle: arithmetic:fmod
dtypes: [float32, float64, float16, bfloat16, int32, int64]
bindings:
  torch: torch.fmod(x, y)
  jax: jax.numpy.fmod(x, y)
  scipy: numpy.fmod(x, y)
