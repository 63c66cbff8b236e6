op: stanh
summary: b tanh(a x).
follows: Paddle 3.3, paddle.stanh
signature: stanh(x, scale_a=0.67, scale_b=1.7159, name=None)
family: formula
oracle: gates:stanh
excludes:
  complex64: &other-dtype It is defined for real numbers.
  complex128: *other-dtype
bindings:
  paddle: paddle.stanh
domain:
  arguments: {scale_a: [0.67, 2.0], scale_b: [1.7159, 0.5]}
regions:
  typical: {shapes: [[131]]}
