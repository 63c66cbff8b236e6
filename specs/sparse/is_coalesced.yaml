op: is_coalesced
summary: Whether a COO tensor is known to have its entries in order, and none twice.
rfc: 20240917_api_design_for_is_coalesced_sparse_dim_dense_dim.md
signature: is_coalesced(x, layout)
declares: is_coalesced(x)
call: densely(is_coalesced, stored(x, layout))
family: sparse-property
oracle: sparse:is_coalesced
outputs: {out: bool}
bindings: {paddle: paddle.Tensor.is_coalesced, torch: torch.Tensor.is_coalesced}
optional_dtypes: [bool, int8]
readings:
  - A new tensor whose entries happen to be in order may give either answer.
  - The RFC gives False for other layouts, and Paddle's manual says that they are refused. Either will do.
  - Paddle's coalesce, which these cases need, takes neither bool nor int8.
domain: {arguments: {layout: [coo-coalesced, coo-repeated, coo-unsorted]}}
regions:
  typical: {layout: [coo-coalesced, coo-repeated, coo-unsorted]}
  any-values: {x: [choice(0), patchy(anywhere()), "thinned(special())"]}
  other-layouts: {like: typical, layout: [csr, dense]}
clauses:
  values: {says: "It is True after coalesce, and False if entries repeat or are out of order."}
  other-layouts:
    says: "Another layout is refused, or gives False."
    source: rfc
    section: API实现方案 - pybind
    regions: [other-layouts]
    optional: true
