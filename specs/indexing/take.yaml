op: take
summary: The elements of x, flattened, that index names.
rfc: 20220714_api_design_for_take.md
signature: take(x, index, mode='raise', name=None)
family: reshaping
oracle: moves:take
tensors: {x: same, index: int64}
dtypes: [float32, float64, int32, int64, complex64, complex128]
optional_dtypes: [complex64, complex128]
bindings:
  paddle: paddle.take
  torch: torch.take(x, index)
  scipy: numpy.take(x, index, mode=mode)
domain:
  shapes:
    - "(..., n), (...picked) -> (...picked)"
    - "(), (...picked) -> (...picked)"
    - "(n), (p, q) -> (p, q)"
    - "(n), (p) -> (p)"
  where: n >= 1
  values: [typical, extreme, wrapped, clipped]
regions:
  typical: &rows
    x: "pairs(uniform(-99, 99), uniform(-9, 9))"
    index: "positions(x, None, 0.4)"
    shapes: [{x: [5, 7], index: [3, 4]}]
  extreme: {<<: *rows, x: "pairs(mix(anywhere(), special()), anywhere())", mode: raise}
  repeated: {<<: *rows, index: "repeated_positions(x, None, 0.4)"}
  narrow: {<<: *rows, index: "narrower(positions(x, None, 0.4))", mode: [raise, wrap, clip]}
  wrapped: &stray
    <<: *rows
    index: [stray_positions(x), narrower(stray_positions(x))]
    mode: wrap
    shapes: [{x: [5, 7], index: [6, 9]}]
  clipped: {<<: *stray, mode: clip}
  far: {<<: *stray, index: [anywhere(), narrower(anywhere())], mode: [wrap, clip], dtypes: [float32]}
use: [common, method]
sources: {命名与参数设计: [signature], API实现方案: [method], 测试和验收的考量: [dtypes, graph, narrow, illegal]}
clauses:
  structure: &real {dtypes: [float32, float64, int32, int64]}  # complex elements move as others do
  structure-gradient: *real
  forward-mode: *real
  second-derivative: *real
  forward-twice: *real
  values: {says: A negative index counts from the end., regions: [typical, extreme, repeated]}
  modes:
    says: "With wrap an index is taken modulo the size, and with clip it is held between 0 and the last."
    source: math
    regions: [wrapped, clipped, far]
    graph_sample: 1
  narrow: {says: The index may be int32., regions: [narrow], graph_sample: 1}
  gradient: {regions: [typical, repeated, wrapped, clipped], graph_regions: [typical]}
  illegal:
    says: An index out of range or not whole, and an unknown mode, are refused.
    check: rejects
    calls:
      - {index: [35]}
      - {index: [-36]}
      - {index: [-71]}
      - {index: [4294967296]}
      - {index: {values: [0], dtype: float32}}
      - {mode: reflect}
    dtypes: [float32]
    graph_sample: 0
waivers: [{clause: dtypes, dtypes: [complex64, complex128], reason: nobody has promised complex numbers}]
