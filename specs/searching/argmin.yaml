op: argmin
summary: The place of the first least value along an axis.
follows: Array API 2024.12, searching functions, argmin
signature: argmin(x, axis=None, keepdim=False, dtype='int64', name=None)
family: extreme
oracle: searching:argmin
outputs: {out: dtype}
bindings:
  paddle: paddle.argmin
  torch: torch.argmin(x, axis, keepdim)
  jax: jax.numpy.argmin(x, axis, keepdims=keepdim)
  scipy: numpy.argmin(x, axis, keepdims=keepdim)
domain:
  shapes: (...)
  arguments: {axis: [null, axis(x)], keepdim: [false, true], dtype: [int64, int32]}
  where: length >= 1
  values: [typical, negative, ties]
