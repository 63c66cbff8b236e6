op: argmax
summary: The place of the first greatest value along an axis.
follows: Array API 2024.12, searching functions, argmax
signature: argmax(x, axis=None, keepdim=False, dtype='int64', name=None)
family: extreme
oracle: searching:argmax
outputs: {out: dtype}
bindings:
  paddle: paddle.argmax
  torch: torch.argmax(x, axis, keepdim)
  jax: jax.numpy.argmax(x, axis, keepdims=keepdim)
  scipy: numpy.argmax(x, axis, keepdims=keepdim)
domain:
  shapes: (...)
  arguments: {axis: [null, axis(x)], keepdim: [false, true], dtype: [int64, int32]}
  where: length >= 1
  values: [typical, negative, ties]
