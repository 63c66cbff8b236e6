op: set_
summary: Makes x a view of the storage of source.
rfc: 20240926_api_design_for_set__resize_.md
signature: set_(x, source=None, shape=None, stride=None, offset=0)
family: moving
oracle: moves:set_
tensors: [x, source]
updates: [x]
shares: [x, source]
graphs: false
dtypes: [float32, float64, float16, bfloat16, complex64, complex128, int8, int16, int32, int64, uint8, bool]
readings:
  - The RFC hands the offset to as_strided, so it counts bytes as that does, while the strides count elements.
  - It does not say whether the offset of a source that is a view is kept, so only contiguous sources are tried.
bindings:
  paddle: {call: x.set_, inplace: x.set_}
  torch:
    call: x.set_(source)
    lacks: {source: [null]}
domain: {shapes: "(...), (...new)", contiguous: true, independent: [], work: 140000}
regions:
  typical: &rows {x: &easy "pairs(uniform(-99, 99), uniform(-9, 9))", source: *easy, shapes: [{x: [5], source: [3, 4]}]}
  extreme:
    <<: *rows
    x: &hard "pairs(mix(anywhere(), special()), anywhere())"
    source: *hard
    shapes: [{x: [9, 9], source: [67]}]
  reshaped: &window
    <<: *rows
    shape: [[2, 3], {tuple: [3, 2, 4]}, [], [0, 2]]
    offset: [0, 16, 48]
    shapes: [{x: [5], source: [9, 8]}]
  stepped: {<<: *window, shape: [[3, 4]], stride: [[1, 3], {tuple: [7, 2]}, [0, 1], [1, 1]], offset: [0, 32]}
  turned: {<<: *rows, stride: [[1, 3]]}
  long:
    <<: *window
    shape: [[257, 129]]
    stride: [[1, 257], [129, 1]]
    offset: 16
    shapes: [{x: [5], source: [70001]}]
    dtypes: [float32]
  emptied: {x: *easy, shapes: [[5], [2, 3]]}
use: [class]
sources: {命名与参数设计: [signature, windows, emptied], 测试和验收的考量: [dtypes]}
clauses:
  signature: {says: "The parameters have the RFC's names, order and defaults."}
  gradient: null
  values: {says: x takes the shape and the values of source.}
  windows: {says: "A shape, strides and an offset pick from its storage.", regions: [reshaped, stepped, turned, long]}
  emptied: {says: "With no source, x becomes an empty vector.", regions: [emptied]}
  inplace: {says: "It changes x itself, and not only what it returns.", source: review, via: inplace}
  past-the-end:
    says: A window past the end of the storage does no harm.
    source: review
    check: survives
    risky: true
    calls: [{shape: [4000, 4000]}, {shape: [4], stride: [1000000000]}, {offset: 1099511627776}]
    dtypes: [float32]
