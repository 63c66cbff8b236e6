op: svdvals
summary: The singular values, from the largest on.
follows: Paddle 3.3, paddle.linalg.svdvals
signature: svdvals(x, name=None)
family: from-singular-values
oracle: singular_values:svdvals
outputs: {out: real}
bindings:
  paddle: paddle.linalg.svdvals
  torch: torch.linalg.svdvals(x)
  jax: jax.numpy.linalg.svdvals(x)
  scipy: numpy.linalg.svdvals(x)
