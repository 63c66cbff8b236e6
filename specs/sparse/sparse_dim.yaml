op: sparse_dim
summary: How many axes of a tensor are sparse.
rfc: 20240917_api_design_for_is_coalesced_sparse_dim_dense_dim.md
signature: sparse_dim(x, layout)
declares: sparse_dim(x)
call: densely(sparse_dim, stored(x, layout))
family: sparse-property
oracle: sparse:sparse_dim
outputs: {out: int64}
bindings: {paddle: paddle.Tensor.sparse_dim, torch: torch.Tensor.sparse_dim}
clauses:
  values: {says: "It is the number of rows of indices for COO, 2 for CSR, and 0 for a dense tensor."}
