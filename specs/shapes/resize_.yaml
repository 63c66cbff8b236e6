op: resize_
summary: Gives x a new shape, keeping its first elements.
rfc: 20240926_api_design_for_set__resize_.md
signature: resize_(x, shape, fill_zero=False)
family: moving
oracle: moves:resize_
tensors: [x]
updates: [x]
shares: [x]
graphs: false
dtypes: [float32, float64, float16, bfloat16, complex64, complex128, int8, int16, int32, int64, uint8, bool]
readings:
  - New elements may hold anything unless fill_zero. The RFC's reference, NumPy, resizes no views, so none is tried.
bindings:
  paddle: {call: x.resize_, inplace: x.resize_}
  torch: x.clone().resize_(shape)  # storage that it shares with NumPy cannot grow
domain:
  shapes: (...)
  arguments: {shape: [[2, 3], [], [0], [1], {tuple: [3, 1, 11]}, [1025], [65, 63]], fill_zero: [false, true]}
  contiguous: true
  independent: []
regions:
  typical: &rows {x: "pairs(uniform(-99, 99), uniform(-9, 9))", shape: [[3, 4], [7, 5]], shapes: [[5, 7]]}
  extreme: {<<: *rows, x: "pairs(mix(anywhere(), special()), anywhere())"}
  grown: &grown {<<: *rows, shape: [[6, 6], [4, 5, 7]]}
  zeroed: {<<: *grown, fill_zero: true, shapes: [[5, 7], [], [0]]}
use: [class]
sources: {命名与参数设计: [signature, zeroed], 测试和验收的考量: [dtypes]}
clauses:
  signature: {says: "The parameters have the RFC's names, order and defaults."}
  gradient: null
  values: {says: The elements that still have room stay in their order., regions: [typical, extreme, grown]}
  zeroed: {says: "With fill_zero, new elements are 0.", regions: [zeroed]}
  inplace: {says: "It changes x itself, and not only what it returns.", source: review, via: inplace}
  illegal:
    says: A negative length does no harm.
    source: review
    check: survives
    calls: [{shape: [-1]}, {shape: [-2, -3]}]
    dtypes: [float32]
