op: dense_dim
summary: How many axes of a tensor are dense.
rfc: 20240917_api_design_for_is_coalesced_sparse_dim_dense_dim.md
signature: dense_dim(x, layout)
declares: dense_dim(x)
call: densely(dense_dim, stored(x, layout))
family: sparse-property
oracle: sparse:dense_dim
outputs: {out: int64}
bindings: {paddle: paddle.Tensor.dense_dim, torch: torch.Tensor.dense_dim}
clauses:
  values: {says: "It is the number of axes of one entry for COO, 0 for CSR, and the rank of a dense tensor."}
