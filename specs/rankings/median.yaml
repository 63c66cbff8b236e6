op: median
summary: The middle value, or the mean of the two in the middle.
follows: Paddle 3.3, paddle.median
signature: median(x, axis=None, keepdim=False)
family: formula
oracle: rankings:median
excludes:
  mode: With min it is kthvalue, which has a spec.
  complex64: &other-dtype It is defined for real numbers.
  complex128: *other-dtype
bindings:
  paddle: paddle.median
  jax: jax.numpy.median(x, axis, keepdims=keepdim)
  scipy: numpy.median(x, axis, keepdims=keepdim)
domain:
  arguments: {axis: [null, axis(x)], keepdim: [false, true]}
  where: [rank >= 1, length >= 1]
regions:
  typical: {axis: [-1, null], shapes: [[5, 8], [4, 7]]}
clauses:
  gradient: {regions: [typical]}
