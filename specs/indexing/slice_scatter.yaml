op: slice_scatter
summary: A copy of x, with value in place of a slice.
rfc: 20231206_api_design_for_slice_scatter.md
signature: slice_scatter(x, value, axes, starts, ends, strides, name=None)
family: reshaping
oracle: moves:slice_scatter
tensors: [x, value]
dtypes: [float32, float64, int32, int64, complex64, complex128]
optional_dtypes: [int32, int64, complex64, complex128]
readings:
  - The RFC explains the result by Python's slices, so we read negative and distant ends as they do. It does not speak
    of negative axes or strides, which may be refused.
bindings:
  paddle: paddle.slice_scatter
  torch: torch.slice_scatter(x, value, axes[0], starts[0], ends[0], strides[0])
domain:
  shapes: (..., n), () -> (..., n)
  fitted: {value: "slice_of(x, axes, starts, ends, strides)"}
  arguments:
    axes: [[0], [1], [2], [4], [0, 1], [2, 0]]
    starts: [[0], [1], [-3], [-100000], [0, 1], [-2, 0]]
    ends: [[100000], [-1], [2], [3, 100000], [100000, -1]]
    strides: [[1], [2], [17], [1, 1], [2, 3]]
  broadcast: [value]
regions:
  typical: &rows
    x: &easy "pairs(uniform(-99, 99), uniform(-9, 9))"
    value: *easy
    axes: [[1]]
    starts: [[1]]
    ends: [[6]]
    strides: [[2], [1]]
    shapes: [{x: [4, 7]}]
  extreme:
    <<: *rows
    x: &hard "pairs(mix(anywhere(), special()), anywhere())"
    value: *hard
    axes: [[0], [1]]
    starts: [[-5], [-99]]
    ends: [[-1], [99]]
    shapes: [{x: [9, 11]}]
  several:
    <<: *rows
    axes: [[0, 1, 2], {tuple: [2, 0, 1]}]
    starts: [[1, 0, -4]]
    ends: [[4, 9, -1]]
    strides: [[1, 2, 2]]
    shapes: [{x: [5, 6, 7]}]
  broadcast: {<<: *rows, shapes: [{x: [4, 7], value: [4, 1]}, {x: [4, 7], value: [1, 1]}]}
  backwards: {<<: *rows, starts: [[5], [-1], [99]], ends: [[0], [-99]], strides: [[-1], [-2]]}
  from-the-end: {<<: *rows, axes: [[-1], [-2]], shapes: [{x: [4, 7], value: [1, 1]}, {x: [4, 7]}, {x: [3, 5, 4]}]}
use: [common, method]
sources:
  命名与参数设计: [signature, several]
  功能目标: [method]
  测试和验收的考量: [graph]
  convention: [backwards, backwards-gradient, from-the-end]
clauses:
  structure: &real {dtypes: [float32, float64, int32, int64]}  # complex elements move as others do
  structure-gradient: *real
  forward-mode: *real
  second-derivative: *real
  forward-twice: *real
  several:
    says: "Several axes may be sliced, and value is broadcast to the slice."
    regions: [several, broadcast]
    graph_sample: 1
  backwards: &optional {says: A negative stride goes backwards., regions: [backwards], optional: true, graph_sample: 0}
  backwards-gradient: {<<: *optional, says: A negative stride goes backwards in the gradient too., check: gradient}
  from-the-end: {<<: *optional, says: A negative axis counts from the end., regions: [from-the-end], risky: true}
  no-stride:
    says: A stride of 0 and lists of different lengths do no harm.
    source: review
    check: survives
    risky: true
    calls: [{strides: [0]}, {axes: [0, 1]}, {axes: [2]}]
    dtypes: [float32]
    graph_sample: 0
waivers: [{clause: dtypes, dtypes: [complex64, complex128], reason: nobody has promised complex numbers}]
