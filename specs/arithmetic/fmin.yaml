op: fmin
summary: The lesser of two, and the other if one is NaN.
follows: Paddle 3.3, paddle.fmin
signature: fmin(x, y, name=None)
family: binary
oracle: comparisons:fmin
dtypes: [float32, float64, bfloat16, int64]
accuracy: {contract: exact}
bindings:
  paddle: paddle.fmin
  torch: torch.fmin(x, y)
  jax: jax.numpy.fmin(x, y)
  scipy: numpy.fmin(x, y)
regions:
  zeros: null
