op: scatter_nd_add
summary: A copy of x with updates added at the coordinates that are the lines of index.
follows: Paddle 3.3, paddle.scatter_nd_add
signature: scatter_nd_add(x, index, updates, name=None)
family: formula
oracle: lookups:scatter_nd_add
tensors: {x: same, index: int64, updates: same}
bindings:
  paddle: paddle.scatter_nd_add
  tensorflow: tensorflow.tensor_scatter_nd_add(x, index, updates)
domain:
  shapes:
    - (m, n), (..., j, 2), (..., j)
    - (m, n), (..., j, 1), (..., j, n)
  where: [m >= 1, n >= 1, index >= 0]
regions:
  typical: {updates: normal(), index: coordinates(x), shapes: [{x: [5, 7], index: [3, 9, 2], updates: [3, 9]}]}
