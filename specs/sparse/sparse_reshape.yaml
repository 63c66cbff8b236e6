op: sparse_reshape
summary: The entries of a sparse tensor, in another shape.
rfc: 20220905_api_design_for_sparse_reshape.md
signature: sparse_reshape(x, layout, shape)
declares: reshape(x, shape, name=None)
call: densely(reshape, stored(x, layout), shape)
family: sparse
oracle: sparse:reshape
dtypes: [float32, float64, int32, int64, bool]
readings:
  - The RFC names no dtypes. These are the ones that Paddle's manual lists.
  - A length of -1 is inferred, and one of 0 is that of x along the same axis.
bindings: {paddle: paddle.sparse.reshape}
domain:
  shapes: ["(a, b)", "(a, b, c)", "(a, b, c, d)", "(a, b, c, d, e)"]
  arguments: {shape: [[-1], [-1, 0], [0, -1], [-1, 0, 1], [1, 0, -1], [0, 1, -1, 1]]}
  where: [a >= 1, b >= 1, c >= 1, d >= 1, e >= 1]
  work: 70001
regions:
  typical: {shape: [[10, 6], [2, 6, 5]], shapes: [[4, 15], [3, 4, 5]]}
  patterns: {repeat: 4}
  arguments: {like: typical, shape: [[-1, 4], [5, -1, 2], [0, -1], [-1, 0], [60, 1], [1, 1, 60], {tuple: [6, 10]}]}
  ranks: {like: typical, shape: [[-1], [2, 3, 2, 5], [2, 1, 3, 2, 1, 5]], shapes: [[60], [4, 15], [2, 1, 2, 3, 1, 5]]}
  hybrid: {shape: [[12, 5], [2, 6, 5], [2, 2, -1, 5]], shapes: [[3, 4, 5], [12, 5]]}
clauses:
  dense-axes:
    says: The sparse axes of a COO tensor with dense ones can be reshaped.
    source: rfc
    section: API实现方案
    optional: false
  other-size:
    says: A shape that does not hold as many elements, or has two lengths to infer, is refused.
    source: math
    check: rejects
    calls: [{shape: [3, 2]}, {shape: [1, 3]}, {shape: [-1, 3]}, {shape: [-1, -1]}]
parts:
  csr:
    domain:
      shapes: ["(a, b)", "(a, b, c)"]
      arguments: {shape: [[-1, 0], [0, -1], [-1, 1], [-1, 0, 1], [1, 0, -1], [0, 1, -1]]}
      where: [a >= 1, b >= 1, c >= 1]
