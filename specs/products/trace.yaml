op: trace
summary: The sum of a diagonal.
follows: Paddle 3.3, paddle.trace
signature: trace(x, offset=0, axis1=0, axis2=1, name=None)
family: formula
oracle: contractions:trace
dtypes: [float32, float64, complex64, complex128]
bindings:
  paddle: paddle.trace
  jax: jax.numpy.trace(x, offset, axis1, axis2)
  scipy: numpy.trace(x, offset, axis1, axis2)
domain:
  shapes:
    - (..., m, n)
    - (..., m, n) with axis1=-2, axis2=-1
  arguments: {offset: [0, 1, -2, 300]}
regions:
  typical: {offset: [0, -1], shapes: [[5, 7, 19]]}
