op: sparse_subtract
summary: The difference of two sparse tensors, element by element.
rfc: 20220329_api_design_for_sparse_subtract.md
signature: sparse_subtract(x, y, layout)
declares: subtract(x, y, name=None)
call: densely(subtract, stored(x, layout), stored(y, layout))
family: sparse-arithmetic
oracle: sparse:subtract
bindings: {paddle: paddle.sparse.subtract, torch: torch.sub, scipy: numpy.subtract}
parts: {csr: {}}
