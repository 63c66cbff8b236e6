op: masked_scatter
summary: A copy of x, with the elements of value put in order wherever the mask is true.
rfc: 20230915_api_design_for_masked_scatter.md
signature: masked_scatter(x, mask, value, name=None)
family: moving
oracle: moves:masked_scatter
tensors: {x: same, mask: bool, value: same}
dtypes: [float32, float64, float16, int32, int64, bool, complex64, complex128]
optional_dtypes: [complex64, complex128]
bindings:
  paddle: paddle.masked_scatter
  torch: {call: "torch.masked_scatter(x, mask, value)", inplace: "x.masked_scatter_(mask, value)"}
domain:
  shapes: ["(...), (...), (...) -> (...)", "(...), (...), (k) -> (...)", "(...), (...), (p, q) -> (...)"]
  where: [k >= 1, p >= 1, q >= 1]
  broadcast: [mask]
  independent: []
  longest: {q: 65}
regions:
  typical: &rows
    x: &easy "pairs(uniform(-99, 99), uniform(-9, 9))"
    value: *easy
    mask: "mask_taking(value, x) * integers(0, 3)"
    shapes: [[5, 7]]
  extreme:
    <<: *rows
    x: &hard "pairs(mix(anywhere(), special()), anywhere())"
    value: *hard
    mask: "mask_taking(value, x)"
    shapes: [{x: [5, 7], mask: [5, 7], value: [19]}, [5, 7]]
  fewer-axes:
    <<: *rows
    mask: "integers(0, 1)"
    shapes: [{x: [3, 5, 5], mask: [5], value: [80]}, {x: [3, 5, 7], mask: [5, 1], value: [11, 10]}]
  nothing: {<<: *rows, mask: choice(0), shapes: [[5, 7], {x: [5, 7], mask: [5, 7], value: [0]}]}
use: [common, method, inplace]
sources: {命名与参数设计: [signature, dtypes, method, inplace, inplace-method, illegal]}
clauses:
  structure: &real {dtypes: [float32, float64, float16, int32, int64, bool]}  # complex elements move as others do
  structure-gradient: *real
  forward-mode: *real
  second-derivative: *real
  forward-twice: *real
  values: {regions: [typical, extreme, fewer-axes, nothing]}
  gradient: {outputs: [x, value], regions: [typical, fewer-axes], graph_regions: [typical]}
  illegal:
    says: Too few values, and values of another dtype, are refused.
    check: rejects
    calls:
      - {mask: {shape: [5, 7]}, value: {shape: [34]}}
      - {mask: {shape: [5, 7]}, value: {shape: [3]}}
      - {value: {shape: [35], dtype: float64}}
    dtypes: [float32]
    graph_sample: 0
waivers:
  - {clause: unknown-dims, reason: the RFC asks for an x of known shape in a static graph}
  - {clause: dtypes, dtypes: [complex64, complex128], reason: nobody has promised complex numbers}
