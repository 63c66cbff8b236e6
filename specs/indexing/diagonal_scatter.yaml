op: diagonal_scatter
summary: A copy of x, with y in place of a diagonal.
rfc: 20230929_api_design_for_diagonal_scatter.md
signature: diagonal_scatter(x, y, offset=0, axis1=0, axis2=1, name=None)
family: reshaping
oracle: moves:diagonal_scatter
tensors: [x, y]
dtypes: [float32, float64, float16, bfloat16, complex64, complex128, int8, int32, int64, uint8, bool]
bindings:
  paddle: paddle.diagonal_scatter
  torch: torch.diagonal_scatter(x, y, offset, axis1, axis2)
domain:
  shapes: (..., m, n), () -> (..., m, n)
  fitted: {y: "diagonal_of(x, offset, axis1, axis2)"}
  arguments: {offset: [0, 1, -1, 2, -17, 100], axis1: [0, 1, -1, -2, 2], axis2: [1, 0, -1, -3, 3]}
regions:
  typical: &rows {x: &easy "pairs(uniform(-99, 99), uniform(-9, 9))", y: *easy, shapes: [{x: [4, 5]}]}
  extreme:
    <<: *rows
    x: &hard "pairs(mix(anywhere(), special()), anywhere())"
    y: *hard
    offset: [1, -2]
    shapes: [{x: [4, 5, 17]}]
  crossed: {<<: *rows, offset: [1, -2], axis1: [2, -3], axis2: 1, shapes: [{x: [3, 4, 5]}]}
use: [common, method]
sources: {命名与参数设计: [signature, dtypes], 功能目标: [method], 测试和验收的考量: [illegal]}
clauses:
  values: {regions: [typical, extreme, crossed]}
  gradient: {outputs: [x], regions: [typical, crossed], graph_regions: [typical]}
  illegal:
    risky: true
    says: A vector, a y that does not fit the diagonal, and axes that are missing or the same are refused.
    check: rejects
    calls: [{x: {shape: [4]}}, {y: {shape: [5]}}, {offset: 2}, {axis2: 2}, {axis2: 0, y: {shape: [5, 4]}}]
    dtypes: [float32]
    graph_sample: 0
