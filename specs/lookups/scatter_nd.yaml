op: scatter_nd
summary: Zeros with updates added at the coordinates that are the lines of index.
follows: Paddle 3.3, paddle.scatter_nd
signature: scatter_nd(index, updates, shape, name=None)
family: formula
oracle: lookups:scatter_nd
tensors: {updates: same, index: int64}
excludes:
  shape=tensor: A tensor stands for the numbers that it holds, which are checked as such.
bindings:
  paddle: paddle.scatter_nd
  tensorflow: tensorflow.scatter_nd(index, updates, tensorflow.constant(shape, 'int64'))
domain:
  shapes:
    - (...), (..., 2)
    - (..., 4), (..., 1)
  arguments: {shape: [[3, 4]]}
  where: [0 <= index <= 2]
regions:
  typical: {index: "integers(0, 2)", shape: [[3, 4]], shapes: [{index: [9, 2], updates: [9]}]}
  options: {like: typical, shape: [[3, 11], [3, 67]], updates: "mix(normal(), choice(0), normal(0, 1e-9))"}
  more-options: {like: typical, index: choice(0), shape: [[1, 5]], shapes: [{index: [2], updates: []}]}
