op: sparse_slice
summary: A block of a sparse tensor.
rfc: 20230225_api_design_for_sparse_slice.md
signature: sparse_slice(x, layout, axes, starts, ends)
declares: slice(x, axes, starts, ends, name=None)
call: densely(slice, stored(x, layout), axes, starts, ends)
family: sparse
oracle: sparse:sliced
dtypes: [float32, float64, int32, int64, float16]
optional_dtypes: [float16]
readings:
  - The RFC names no dtypes. These are the ones that Paddle's manual lists.
  - The RFC wants an error for bounds out of range, and Paddle's manual clamps them,
      as a dense slice does. They are clamped here.
bindings: {paddle: paddle.sparse.slice}
domain:
  shapes: ["(..., a, b)"]
  arguments:
    axes: [[0, 1], [-1, 0], [-2, -1], [1, 0]]
    starts: [[0, -2], [-1, 0], [1, 0], [-3, 1], [0, 0]]
    ends: [[2147483647, 100000], [100000, -1], [-1, 3], [5, 2147483647]]
  where: rank >= 2
  independent: []
  work: 70001
regions:
  typical: {axes: [[0, 1]], starts: [[1, 1]], ends: [[3, 4]]}
  patterns: {axes: [[0, -1], [-1, -2]]}
  arguments: {like: typical, axes: [[0], [1], [-1], [-2]], starts: [[0], [-2], [-99]], ends: [[-1], [99]]}
  ranks: {like: typical, axes: [[0], [-1]], starts: [[1]], ends: [[-1]], shapes: [[9], [3, 2, 3, 2, 2, 4]]}
  long: {like: typical, axes: [[2, 0, 1]], starts: [[3, 1, -30]], ends: [[-5, 4, 39]], shapes: [[5, 40, 50]]}
  no-block: {like: typical, starts: [[2, 0], [1, 4]], ends: [[2, 3], [3, 1]]}
sources: {API实现方案: [signature]}
clauses:
  no-block:
    says: "An end that is not past its start is refused, or gives a length of 0."
    source: convention
    regions: [no-block]
    optional: true
  bad-bounds:
    says: Lists of unequal lengths, and an axis that x lacks, are refused.
    source: rfc
    section: 测试和验收的考量
    check: rejects
    calls: [{axes: [0]}, {starts: [0]}, {ends: [1, 2, 2]}, {axes: [0, 2]}, {axes: [0, -3]}]
parts:
  csr: {}
  by_tensors:
    like: option
    signature: slice_by_tensors(x, layout, axes, starts, ends)
    call: densely(slice_by_tensors, stored(x, layout), axes, starts, ends)
    tensors: {x: same, axes: int32, starts: int32, ends: int32}
    dtypes: [float32]
    use: []
    bindings: {paddle: paddle.sparse.slice}
    domain: {shapes: "(..., a, b), (k), (k), (k)", arguments: {}}
    regions: {one-axis: {axes: [[0]], starts: [[1]], ends: [[3]]}}
    clauses:
      values: {says: The three lists may be int32 tensors., source: convention, regions: [typical, one-axis]}
      signature: null
      gradient: null
      nothing-stored: null
      stored-zeros: null
      int32-indices: null
      dense-axes: null
      unsorted-entries: null
      repeated-entries: null
      no-block: null
      bad-bounds: null
