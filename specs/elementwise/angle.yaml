op: angle
summary: The argument of a complex number; for a real one, 0 or pi.
follows: Paddle 3.3, paddle.angle
signature: angle(x, name=None)
family: formula
oracle: gates:angle
outputs: {out: real}
dtypes: [complex64, complex128, float32, float64]
bindings:
  paddle: paddle.angle
  torch: torch.angle(x)
  tensorflow: tensorflow.math.angle(x)
  jax: jax.numpy.angle(x)
  scipy: numpy.angle(x)
regions:
  typical: {shapes: [[131]]}
  special: null
