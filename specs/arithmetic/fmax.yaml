op: fmax
summary: The greater of two, and the other if one is NaN.
follows: Paddle 3.3, paddle.fmax
signature: fmax(x, y, name=None)
family: binary
oracle: comparisons:fmax
dtypes: [float32, float64, bfloat16, int64]
accuracy: {contract: exact}
bindings:
  paddle: paddle.fmax
  torch: torch.fmax(x, y)
  jax: jax.numpy.fmax(x, y)
  scipy: numpy.fmax(x, y)
regions:
  zeros: null
