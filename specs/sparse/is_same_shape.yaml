op: is_same_shape
summary: Whether two tensors, each dense or sparse, have one shape.
rfc: 20220712_api_design_for_is_same_shape.md
signature: is_same_shape(x, y, layout, y_layout)
declares: is_same_shape(x, y)
call: densely(is_same_shape, stored(x, layout), stored(y, y_layout))
family: sparse-property
oracle: sparse:is_same_shape
tensors: [x, y]
outputs: {out: bool}
dtypes: [float32, float64, int64, complex64, complex128]
optional_dtypes: [complex64, complex128]
bindings: {paddle: paddle.sparse.is_same_shape, torch: torch.Tensor.is_same_size}
domain:
  shapes: ["(...), (...) -> ()", "(..., a), (..., b) -> ()", "(...), (...other, b) -> ()"]
  arguments: {layout: [coo, coo-hybrid, dense], y_layout: [coo, dense]}
regions:
  typical:
    y: thinned(uniform(1, 9), 0.2)
    layout: &layouts [coo, csr, dense]
    y_layout: *layouts
    shapes:
      - [5, 7]
      - {x: [5, 7], y: [7, 5]}
      - [3, 4, 5]
      - {x: [3, 4, 5], y: [2, 4, 5]}
      - {x: [5, 7], y: [1, 5, 7]}
      - {x: [5, 7, 1], y: [5, 7]}
      - {x: [5, 1], y: [5, 7]}
  any-values: {layout: [coo, csr], y_layout: coo, shapes: [[5, 7], {x: [5, 7], y: [5, 6]}]}
  other-dtype: {like: typical, y: "boolean(normal())", y_layout: dense}
clauses:
  structure: {dtypes: [float32, float64, int64]}
  dtypes: {source: review, section: null}
  signature: {says: The parameters have the RFC's names and order., source: rfc, section: 命名与参数设计, check: signature}
  values:
    says: "It compares the shapes alone, in all nine pairs of layouts."
    section: 测试和验收的考量
    regions: [typical, any-values, other-dtype]
waivers: [{clause: dtypes, dtypes: [complex64, complex128], reason: nobody has promised complex numbers}]
