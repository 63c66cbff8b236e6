op: sparse_add
summary: The sum of two sparse tensors, element by element.
rfc: 20220329_api_design_for_sparse_add.md
signature: sparse_add(x, y, layout)
declares: add(x, y, name=None)
call: densely(add, stored(x, layout), stored(y, layout))
family: sparse-arithmetic
oracle: sparse:add
bindings: {paddle: paddle.sparse.add, torch: torch.add, scipy: numpy.add}
parts: {csr: {}}
