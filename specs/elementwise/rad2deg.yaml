op: rad2deg
summary: Radians as degrees.
follows: Paddle 3.3, paddle.rad2deg
signature: rad2deg(x, name=None)
family: formula
oracle: gates:rad2deg
excludes:
  complex64: &other-dtype It is defined for real numbers.
  complex128: *other-dtype
bindings:
  paddle: paddle.rad2deg
  torch: torch.rad2deg(x)
  jax: jax.numpy.rad2deg(x)
  scipy: numpy.rad2deg(x)
regions:
  typical: {shapes: [[131]]}
