op: gather_nd
summary: The elements or slices whose coordinates are the lines of index.
follows: Paddle 3.3, paddle.gather_nd
signature: gather_nd(x, index, name=None)
family: rearranging
oracle: lookups:gather_nd
tensors: {x: same, index: int64}
shares: []
bindings:
  paddle: paddle.gather_nd
  tensorflow: tensorflow.gather_nd(x, index)
domain:
  shapes:
    - (m, n), (..., j, 2)
    - (m, n), (..., j, 1)
    - (m, n, k), (..., j, 2)
  where: [m >= 1, n >= 1, index >= 0]
regions:
  typical: {index: coordinates(x), shapes: [{x: [5, 7], index: [3, 4, 2]}]}
  options: {like: typical, shapes: [{x: [5, 7], index: [2]}]}
