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
parts: {csr: {}}
