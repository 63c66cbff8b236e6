op: masked_fill
summary: A copy of x, with one value wherever the mask is true.
rfc: 20230913_api_design_for_masked_fill.md
signature: masked_fill(x, mask, value, name=None)
family: moving
oracle: moves:masked_fill
tensors: {x: same, mask: bool, value: same}
dtypes: [float32, float64, float16, bfloat16, int32, int64, complex64, complex128]
optional_dtypes: [complex64, complex128]
readings:
  - The RFC lists dtypes by their names in C, which we read as float32, float64, int32 and int64.
bindings:
  paddle: paddle.masked_fill
  torch: {call: "torch.masked_fill(x, mask, value)", inplace: "x.masked_fill_(mask, value)"}
domain: {shapes: "(...), (...), () -> (...)", broadcast: [mask], scalars: [value]}
regions:
  typical: &rows
    x: &easy "pairs(uniform(-99, 99), uniform(-9, 9))"
    mask: "integers(0, 1)"
    value: *easy
    shapes: [{x: [5, 7], mask: [5, 7], value: []}]
  extreme:
    <<: *rows
    x: "pairs(mix(anywhere(), special()), anywhere())"
    mask: ["integers(0, 1)", "uniform(-9, 1)", choice(0), choice(1)]
    value: [anywhere(), special()]
  fewer-axes:
    <<: *rows
    shapes:
      - {x: [3, 5, 5], mask: [5], value: []}
      - {x: [5, 7], mask: [], value: []}
      - {x: [3, 5, 7], mask: [5, 1], value: []}
  larger-mask: {<<: *rows, shapes: [{x: [5, 1], mask: [5, 7], value: []}, {x: [7], mask: [3, 5, 1], value: []}]}
  number: {<<: *rows, value: [{python: 0.1}, {python: -inf}], dtypes: [float32, float64]}
  long-number: {<<: *rows, value: {python: 9007199254740993}, dtypes: [int64]}
use: [common, method, inplace]
sources: {命名与参数设计: [signature, dtypes, method, inplace, inplace-method, number], 测试和验收的考量: [illegal]}
clauses:
  structure: &real {dtypes: [float32, float64, float16, bfloat16, int32, int64]}  # complex elements move as others do
  structure-gradient: *real
  forward-mode: *real
  second-derivative: *real
  forward-twice: *real
  values: {regions: [typical, extreme, fewer-axes, larger-mask]}
  gradient:
    outputs: [x, value]
    says: "x has none where it is filled, and the value has the sum of those places."
    regions: [typical, fewer-axes, larger-mask]
    graph_regions: [typical]
  number: {says: The value may be a Python number., regions: [number, long-number], graph_sample: 1}
  illegal:
    says: An x that is no tensor is refused.
    check: rejects
    calls: [{x: {python: [1, 2]}}]
    dtypes: [float32]
    graph_sample: 0
waivers: [{clause: dtypes, dtypes: [complex64, complex128], reason: nobody has promised complex numbers}]
