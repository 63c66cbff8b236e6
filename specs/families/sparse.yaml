# An operator on a sparse x. A case holds the dense tensor, and `layout` says how it is to be stored.
family: proposal
kind: array
graphs: false
tensors: [x]
dtypes: [float32, float64]
accuracy: {contract: exact}
use: []
domain: {shapes: (...), where: rank >= 1, values: [typical, patterns], contiguous: true, work: 20000}
regions:
  typical: {x: "thinned(pairs(signed(uniform(1, 9)), signed(uniform(1, 9))))", layout: coo, shapes: [[5, 7], [3, 4, 5]]}
  patterns: {like: typical, x: "patchy(pairs(signed(uniform(1, 9)), signed(uniform(1, 9))))", repeat: 8}
  whole-range: {like: typical, x: thinned(anywhere())}
  special: {like: typical, x: "thinned(special(), 0.8)", dtypes: [float16, float32, float64]}
  nothing-stored: {like: typical, x: choice(0)}
  stored-zeros: {like: typical, layout: coo-zeros}
  int32: {like: typical, layout: coo-int32, dtypes: [float32]}
  hybrid: {like: typical, x: "some_lines(signed(uniform(1, 9)), choice(0))", layout: coo-hybrid}
  unsorted: {like: typical, layout: coo-unsorted, dtypes: [float32]}
  repeated: {like: typical, layout: coo-repeated, dtypes: [float32]}
clauses:
  signature: {says: "The parameters have the RFC's names, order and defaults.", source: review, check: signature}
  dtypes: {says: Every promised dtype works., source: review, check: dtypes}
  output: {says: "The result is well formed, and has the promised layout, shape and dtype.", source: review, check: output}
  inputs-unchanged: {says: The call does not modify its inputs., source: convention, check: unchanged}
  values:
    says: Made dense, the result is that of the dense operator, whichever entries are stored.
    source: math
    regions: [typical, patterns, whole-range, special, arguments, ranks, long]
  nothing-stored: {says: A tensor may have no entries at all., source: math, regions: [nothing-stored]}
  stored-zeros: {says: An entry may hold 0., source: math, regions: [stored-zeros]}
  gradient:
    says: Each stored entry has its gradient.
    source: math
    check: gradient
    passes: reverse  # stated, so that no further derivatives follow: the glue carries only this one
    regions: [typical, patterns, arguments, ranks, nothing-stored]
  int32-indices: {says: "Indices of int32 are refused, or work.", source: convention, regions: [int32], optional: true}
  dense-axes: {says: "A COO tensor whose last axis is dense is refused, or works.", source: convention, regions: [hybrid], optional: true}
  unsorted-entries:
    says: COO entries in any order are refused, or work, since the constructor does not sort them.
    source: convention
    regions: [unsorted]
    optional: true
  repeated-entries:
    says: COO entries in one place are refused, or count as their sum, as they do for coalesce.
    source: convention
    regions: [repeated]
    optional: true
    strict: true
