op: sparse_multiply
summary: The product of two sparse tensors, element by element.
rfc: 20220329_api_design_for_sparse_multiply.md
signature: sparse_multiply(x, y, layout)
declares: multiply(x, y, name=None)
call: densely(multiply, stored(x, layout), stored(y, layout))
family: sparse-arithmetic
oracle: sparse:multiply
readings:
  - The RFC names no dtypes. These are the ones that Paddle's manual lists.
  - An infinity or a NaN times an entry that is not stored may be NaN, as in the RFC's merge, or 0.
bindings: {paddle: paddle.sparse.multiply, torch: torch.mul, scipy: numpy.multiply}
regions:
  broadcast:
    like: typical
    shapes:
      - {x: [5, 7], y: [1, 7]}
      - {x: [5, 7], y: [5, 1]}
      - {x: [1, 7], y: [5, 7]}
      - {x: [5, 1], y: [1, 7]}
      - {x: [5, 7], y: [1, 1]}
      - {x: [3, 4, 5], y: [4, 5]}
      - {x: [3, 4, 5], y: [1, 4, 5]}
  dense-broadcast: {like: typical, layout: coo-hybrid, shapes: [{x: [5, 7], y: [5, 1]}, {x: [5, 1], y: [5, 7]}]}
clauses:
  broadcast:
    says: Shapes that differ are refused, or broadcast as those of dense tensors do.
    source: math
    regions: [broadcast, dense-broadcast]
    optional: true
    dtypes: [float32]
parts: {csr: {regions: {dense-broadcast: null}}}
