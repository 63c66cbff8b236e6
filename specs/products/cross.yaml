op: cross
summary: The cross products along an axis of length 3. The default is the first such axis.
follows: Paddle 3.3, paddle.cross
signature: cross(x, y, axis=9, name=None)
family: formula
oracle: contractions:cross
tensors: [x, y]
dtypes: [float32, float64, complex64, complex128]
bindings:
  paddle: paddle.cross
  torch:
    call: torch.linalg.cross(x, y, dim=axis)
    values: {axis: {9: 0}}
  jax:
    call: jax.numpy.cross(x, y, axis=axis)
    values: {axis: {9: 0}}
domain:
  shapes:
    - (..., 3), (..., 3) with axis=-1
    - (3, n), (3, n)
    - (m, 3, n), (m, 3, n) with axis=1
regions:
  typical: {y: "pairs(normal(), normal())", axis: -1, shapes: [[19, 3]]}
