op: sparse_any
summary: Whether a sparse tensor has a true entry along an axis, or at all.
rfc: 20230405_api_design_for_sparse_any.md
signature: sparse_any(x, layout, axis=None, keepdim=False)
declares: any(x, axis=None, keepdim=False, name=None)
call: densely(any, stored(x, layout), axis, keepdim)
family: sparse
oracle: sparse:any_of
outputs: {out: bool}
dtypes: [bool, float32]
readings:
  - A result with too few axes for its layout, which needs one for COO and two for CSR, ends in axes of length 1.
  - CSR is reduced along its last axis, or as a whole.
  - The RFC sketches a backward kernel, but a result of dtype bool has no gradient.
bindings: {paddle: {note: never shipped}}
domain:
  arguments: {axis: [null, axis(x)], keepdim: [false, true]}
  values: [typical, patterns, one-entry]
  work: 70001
regions:
  typical: {x: "thinned(uniform(1, 9), 0.15)", axis: [-1, 0, null], keepdim: [true, false]}
  patterns: {repeat: 2}
  hybrid: {shapes: [[3, 4, 5]]}  # so that a sparse axis is left
  one-entry: {like: typical, x: "thinned(uniform(1, 9), 0)"}
  cancelling: {like: typical, x: "choice(1, -1)", shapes: [[4, 2]]}
  stored-zeros: {x: ["thinned(uniform(1, 9), 0.15)", choice(0)]}
sources: {API实现方案: [signature]}
clauses:
  values: {regions: [typical, patterns, one-entry, cancelling, whole-range, special]}
  gradient: null
parts:
  csr:
    domain: {arguments: {axis: [null, -1], keepdim: [false, true]}, independent: []}
    regions: {typical: {axis: [-1, null]}}
