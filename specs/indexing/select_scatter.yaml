op: select_scatter
summary: A copy of x, with value in place of one slice along an axis.
rfc: 20231123_api_design_for_select_scatter.md
signature: select_scatter(x, value, axis, index, name=None)
family: moving
oracle: moves:select_scatter
tensors: [x, value]
dtypes: [float32, float64, float16, bfloat16, complex64, complex128, int8, int16, int32, int64, uint8, bool]
readings:
  - The RFC lists complex64 twice. We take the second for complex128.
bindings:
  paddle: paddle.select_scatter
  torch: torch.select_scatter(x, value, axis, index)
domain:
  shapes: (...), () -> (...)
  fitted: {value: "without_axis(x, axis)"}
  arguments: {axis: axis(x), index: [0, 1, -1, -2, 16, -200]}
  where: [rank >= 1, -length <= index < length]
  independent: []
regions:
  typical: &rows
    x: &easy "pairs(uniform(-99, 99), uniform(-9, 9))"
    value: *easy
    axis: [1, 0]
    index: [2, -1]
    shapes: [{x: [4, 5]}]
  extreme:
    <<: *rows
    x: &hard "pairs(mix(anywhere(), special()), anywhere())"
    value: *hard
    axis: 0
    index: -3
    shapes: [{x: [3, 67]}]
use: [common, method]
sources: {命名与参数设计: [signature, dtypes], 功能目标: [method], 测试和验收的考量: [graph, illegal]}
clauses:
  illegal:
    says: A value that has not the slice's shape is refused.
    check: rejects
    calls: [{value: {shape: [5]}}, {value: {shape: [4, 1]}}]
    dtypes: [float32]
    graph_sample: 0
  out-of-range:
    says: An index out of range is refused.
    source: review
    check: rejects
    risky: true
    calls: [{index: 5}, {index: -6}]
    dtypes: [float32]
    graph_sample: 0
