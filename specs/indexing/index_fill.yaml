op: index_fill
summary: A copy of x, with the slices that index names along an axis set to one value.
rfc: 20230914_api_design_for_index_fill.md
also_rfcs: [20220429_api_design_for_index_fill.md]
signature: index_fill(x, index, axis, value, name=None)
family: moving
oracle: moves:index_fill
tensors: {x: same, index: int64, value: same}
dtypes: [float32, float64, float16, int32, int64, bool, complex64, complex128]
optional_dtypes: [complex64, complex128]
readings:
  - The RFC of 2022 has the parameters (x, axis, index, fill_value). We take those of 2023, which Paddle shipped.
  - Neither RFC speaks of negative indices, which may be refused.
bindings:
  paddle: paddle.index_fill
  torch: {call: "torch.index_fill(x, axis, index, value)", inplace: "x.index_fill_(axis, index, value)"}
domain:
  shapes: (...), (k), ()
  arguments: {axis: axis(x)}
  where: [rank >= 1, -length <= index < length]
  scalars: [value]
regions:
  typical: &rows
    x: &easy "pairs(uniform(-99, 99), uniform(-9, 9))"
    index: "distinct_positions(x, axis)"
    value: *easy
    axis: [1, 0]
    shapes: [{x: [5, 7], index: [3], value: []}]
  extreme:
    <<: *rows
    x: &hard "pairs(mix(anywhere(), special()), anywhere())"
    index: ["positions(x, axis)", "narrower(positions(x, axis))"]
    value: [anywhere(), special()]
  repeated: {<<: *rows, index: "repeated_positions(x, axis)", shapes: [{x: [5, 7], index: [6], value: []}]}
  five-axes: {<<: *rows, axis: [3, -1], shapes: [{x: [2, 3, 2, 4, 5], index: [3], value: []}]}
  number: {<<: *rows, value: [{python: 0.1}, {python: -inf}], dtypes: [float32, float64]}
  long-number: {<<: *rows, value: {python: 9007199254740993}, dtypes: [int64]}
  negative: {<<: *rows, index: "distinct_positions(x, axis, 0.5)"}
use: [common, method, inplace]
sources:
  命名与参数设计: [signature, dtypes, number, narrow]
  功能目标: [method, inplace, inplace-method]
  测试和验收的考量: [illegal]
  convention: [negative, negative-gradient]
clauses:
  structure: &real {dtypes: [float32, float64, float16, int32, int64, bool]}  # complex elements move as others do
  structure-gradient: *real
  forward-mode: *real
  second-derivative: *real
  forward-twice: *real
  values: {regions: [typical, repeated, five-axes]}
  narrow:
    says: "The index may be int32, and the value anything that the dtype holds."
    regions: [extreme]
    graph_sample: 0
  gradient:
    says: "x has none where it is filled, and the value has the sum of those places, each counted once."
    regions: [typical, repeated]
    graph_regions: [typical]
  number: {says: The value may be a Python number., regions: [number, long-number], graph_sample: 1}
  negative: &optional
    says: A negative index counts from the end.
    regions: [negative]
    optional: true
    graph_sample: 0
  negative-gradient: {<<: *optional, says: A negative index counts from the end in the gradient too., check: gradient}
  illegal:
    risky: true
    says: An index out of range or not whole, a missing axis, and several values are refused.
    check: rejects
    calls: [{index: [7]}, {index: [-8]}, {index: {values: [0], dtype: float32}}, {axis: 2}, {value: [1, 0]}]
    dtypes: [float32]
    graph_sample: 0
waivers: [{clause: dtypes, dtypes: [complex64, complex128], reason: nobody has promised complex numbers}]
