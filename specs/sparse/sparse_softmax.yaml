op: sparse_softmax
summary: The softmax of the entries that a sparse tensor stores along an axis.
rfc: 20230419_api_design_for_sparse_coo_nn_softmax.md
signature: sparse_softmax(x, layout, axis=-1)
declares: softmax(x, axis=-1, name=None)
call: densely(softmax, stored(x, layout), axis)
family: sparse
oracle: sparse:softmax
accuracy: {contract: accumulated}
readings:
  - The RFC names only the layer Softmax, but changes the function softmax too.
  - What is not stored takes no share, and a stored 0 does. Nothing is promised of a line that holds +inf,
      or nothing but -inf.
  - CSR is normalised along its last axis only.
bindings: {paddle: paddle.sparse.nn.functional.softmax, torch: torch.sparse.softmax}
domain: {arguments: {axis: axis(x)}, values: [typical, patterns, whole-range], work: 140000}
regions:
  typical: {x: "thinned(normal(0, 2))", axis: [-1, 0, 1]}
  patterns: {x: "patchy(normal(0, 2))", repeat: 3}
  whole-range:
    x:
      - "thinned(normal(0, 100))"
      - "thinned(uniform(-4000, -3990))"
      - "thinned(uniform(3990, 4000))"
      - "thinned(signed(log(tiny, max / 4)))"
  special:
    x: ["thinned(sprinkle(normal(), choice(-inf), 0.2), 0.8)", "thinned(sprinkle(normal(), choice(nan), 0.05), 0.8)"]
  long: {like: typical, x: "thinned(normal(0, 3), 0.9)", axis: -1, shapes: [[2, 32768]]}
clauses:
  values:
    says: "Each stored entry becomes exp(x) over the sum for those in its line, however spread or shifted they are."
  gradient: {regions: [typical, patterns, whole-range, stored-zeros]}
  dense-axes:
    says: "A COO tensor may have dense axes, and the axis may be one of them."
    source: rfc
    section: API实现方案
    optional: false
  dense-axes-gradient:
    says: So it may for the gradient.
    source: rfc
    section: API实现方案
    check: gradient
    passes: reverse
    regions: [hybrid]
parts:
  csr:
    bindings: {torch: {note: it has this for COO only}}
    domain: {arguments: {axis: [-1]}, independent: []}
    regions: {typical: {axis: -1}}
  layer:
    declares: Softmax(axis=-1, name=None)
    call: densely(self, stored(x, layout))
    bindings: {paddle: paddle.sparse.nn.Softmax}
    use: []
    regions: {nothing-stored: null, stored-zeros: null, int32: null, hybrid: null, unsorted: null, repeated: null}
