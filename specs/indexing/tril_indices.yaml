op: tril_indices
summary: The rows and columns of a matrix's elements on and below a diagonal.
rfc: 20220323_api_design_for_tril_indices.md
signature: tril_indices(row, col, offset=0, dtype='int64')
family: triangle
oracle: moves:tril_indices
readings:
  - The RFC gives offset no default, and dtype the default None, which stands for int64. We take the defaults that
    Paddle shipped, which are those of triu_indices.
bindings:
  paddle: paddle.tril_indices
  torch: torch.tril_indices(row, col, offset, dtype=getattr(torch, dtype))
regions:
  plain: {row: [5, 300], col: 4, dtype: same}
clauses:
  defaults: {says: "The diagonal is the main one, and the dtype int64, by default.", regions: [defaults, plain]}
