op: vecdot
summary: The sum along an axis of y times the conjugate of x.
follows: Paddle 3.3, paddle.vecdot
signature: vecdot(x, y, axis=-1, name=None)
family: formula
oracle: contractions:vecdot
tensors: [x, y]
dtypes: [float32, float64, complex64, complex128]
bindings:
  paddle: paddle.vecdot
  torch: torch.linalg.vecdot(x, y, dim=axis)
  jax: jax.numpy.vecdot(x, y, axis=axis)
  scipy: numpy.vecdot(x, y, axis=axis)
domain:
  shapes: (...), (...)
  arguments: {axis: axis(x)}
  where: [rank >= 1]
regions:
  typical: {y: "pairs(normal(), normal())", shapes: [[19, 7]]}
