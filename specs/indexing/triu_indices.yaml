op: triu_indices
summary: The rows and columns of a matrix's elements on and above a diagonal.
rfc: 20220813_api_design_for_triu_indices.md
signature: triu_indices(row, col=None, offset=0, dtype='int64')
family: triangle
oracle: moves:triu_indices
bindings:
  paddle: paddle.triu_indices
  torch:
    call: torch.triu_indices(row, col, offset, dtype=getattr(torch, dtype))
    lacks: {col: [null]}
regions:
  square: {row: [5, 1, 300], dtype: same}
clauses:
  defaults:
    says: "The matrix is square, the diagonal the main one, and the dtype int64, by default."
    regions: [defaults, square]
