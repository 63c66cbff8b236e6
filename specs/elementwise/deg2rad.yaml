op: deg2rad
summary: Degrees as radians.
follows: Paddle 3.3, paddle.deg2rad
signature: deg2rad(x, name=None)
family: formula
oracle: gates:deg2rad
excludes:
  complex64: &other-dtype It is defined for real numbers.
  complex128: *other-dtype
bindings:
  paddle: paddle.deg2rad
  torch: torch.deg2rad(x)
  jax: jax.numpy.deg2rad(x)
  scipy: numpy.deg2rad(x)
regions:
  typical: {x: "uniform(-720, 720)", shapes: [[131]]}
