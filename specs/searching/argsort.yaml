op: argsort
summary: The places that put each line in order.
follows: Array API 2024.12, sorting functions, argsort
signature: argsort(x, axis=-1, descending=False, stable=False, name=None)
family: sorting
oracle: searching:argsort
outputs: {out: int64}
bindings:
  paddle: paddle.argsort
  torch: torch.argsort(x, dim=axis, descending=descending, stable=stable)
  tensorflow: tensorflow.argsort(x, axis, stable=stable)
  jax: jax.numpy.argsort(x, axis, descending=descending, stable=stable)
  scipy: numpy.argsort(x, axis, stable=stable)
