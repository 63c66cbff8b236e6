op: sparse_sum
summary: The sum of a sparse tensor along an axis, or of all its entries.
rfc: 20230222_api_design_for_sparse_sum.md
signature: sparse_sum(x, layout, axis=None, dtype=None, keepdim=False)
declares: sum(x, axis=None, dtype=None, keepdim=False, name=None)
call: densely(sum, stored(x, layout), axis, dtype, keepdim)
family: sparse
oracle: sparse:summed
outputs: {out: dtype}
dtypes: [float32, float64, int64]
accuracy: {contract: accumulated}
readings:
  - A result with too few axes for its layout, which needs one for COO and two for CSR, ends in axes of length 1.
  - CSR is summed along its last axis, or as a whole.
  - The entries are cast to dtype before they are added, since the RFC's tests compare with the dense sum.
bindings:
  paddle: paddle.sparse.sum
  torch:
    call: "densely(torch.sum, stored(x, layout), axis, keepdim, dtype=getattr(torch, dtype))"
    function: torch.sum
domain: {arguments: {axis: [null, axis(x)], keepdim: [false, true]}, work: 140000}
regions:
  typical: {axis: [-1, 0, null], keepdim: [true, false]}
  patterns: {repeat: 2}
  whole-range: {x: "thinned(signed(log(sqrt(tiny), sqrt(max))))"}
  special: {x: "thinned(sprinkle(normal(), choice(nan, inf, -inf)))"}
  long: {like: typical, x: "thinned(uniform(0, 9), 0.9)", axis: [-1, null], keepdim: true, shapes: [[2, 32768]]}
  listed: {like: typical, axis: [[1], [0, 2]], keepdim: false, shapes: [[3, 4, 5]]}
  hybrid: {shapes: [[3, 4, 5]]}  # so that a sparse axis is left
  cast: {like: typical, x: "thinned(integers(1, 9))", dtype: [float32, float64, int32]}
  cast-first: {like: typical, dtype: [float64, int32], dtypes: [float32]}
  to-floats:
    like: typical
    x: "thinned(integers(1, 9))"
    axis: -1
    dtype: [float32, float64]
    shapes: [[20, 30]]
    dtypes: [float32]
sources: {API实现方案: [signature], 底层OP设计: [gradient]}
clauses:
  cast: {says: The result has the dtype that is asked for., source: rfc, section: API实现方案, regions: [cast, to-floats]}
  listed-axes: {says: "A list of axes is refused, or all are summed.", source: math, regions: [listed], optional: true}
  gradient: {regions: [typical, patterns, nothing-stored, to-floats]}
  cast-first: {says: The entries are cast before they are added., source: rfc, section: 测试和验收的考量, regions: [cast-first]}
parts:
  csr:
    bindings: {torch: {note: it sums CSR only with keepdim}}
    domain: {arguments: {axis: [null, -1], keepdim: [false, true]}, independent: []}
    regions: {typical: {axis: [-1, null]}, listed: null}
