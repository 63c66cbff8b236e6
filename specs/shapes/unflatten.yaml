op: unflatten
summary: x with one axis spread over several.
rfc: 20230314_api_design_for_unflatten.md
signature: unflatten(x, axis, shape, name=None)
family: reshaping
oracle: moves:unflatten
tensors: [x]
shares: [x]
dtypes: [float32, float64, float16, bfloat16, complex64, complex128, int8, int16, int32, int64, uint8, bool]
readings:
  - The RFC lists a shape that is empty or holds 0 among its tests, without saying what comes of it. Neither may crash.
bindings:
  paddle: paddle.unflatten
  torch: torch.unflatten(x, axis, shape)
domain:
  shapes: (...)
  arguments: {axis: axis(x), shape: [[-1], [1, -1], [-1, 2], {tuple: [3, -1]}, [4, -1, 1]]}
  where: [rank >= 1, length >= 1, length % shape == 0]
regions:
  typical: &rows
    x: "pairs(uniform(-99, 99), uniform(-9, 9))"
    axis: [1, -1]
    shape: [[2, 3], [-1, 2], {tuple: [3, 1, 2]}]
    shapes: [[4, 6]]
  extreme:
    x: "pairs(mix(anywhere(), special()), anywhere())"
    axis: [0, -3]
    shape: [[2, -1, 3]]
    shapes: [[12, 2, 5]]
use: [common, method]
sources: {命名与参数设计: [signature, dtypes], 相关背景: [method], 测试和验收的考量: [illegal, edges]}
clauses:
  illegal:
    says: A missing axis, and a shape that does not fit, has -1 twice or another negative length, are refused.
    check: rejects
    calls: [{axis: 2}, {axis: -3}, {shape: [4, 4]}, {shape: [-1, -1, 2]}, {shape: [-2, 1]}]
    dtypes: [float32]
    graph_sample: 0
  edges:
    says: An empty x or shape and a length of 0 do no harm.
    check: survives
    calls: [{shape: []}, {shape: [2, 0, 3]}, {x: {shape: [4, 0]}, shape: [2, 0]}]
    dtypes: [float32]
    graph_sample: 0
parts:
  tensor_shape:
    call: unflatten(x, axis, shape)
    tensors: {x: same, shape: int32}
    dtypes: [float32, int64]
    use: [class]
    bindings: {torch: {note: its shape cannot be a tensor}}
    # a broadcast view would change the lengths
    domain:
      shapes: "(...), (k)"
      arguments: {axis: axis(x)}
      where: [rank >= 1, length >= 1, 1 <= k <= 3]
      contiguous: true
    every_region: {shape: "factors_along(x, axis)", axis: [1, -2], shapes: [{x: [4, 6], shape: [2]}]}
  layer:
    declares: Unflatten(axis, shape, name=None)
    call: self(x)
    dtypes: [float32, int64]
    bindings: {paddle: paddle.nn.Unflatten, torch: "torch.nn.Unflatten(axis, shape)(x)"}
