op: combinations
summary: Every choice of r elements of a vector, one to a row.
rfc: 20230926_api_design_for_combinations.md
signature: combinations(x, r=2, with_replacement=False, name=None)
family: moving
oracle: moves:combinations
tensors: [x]
dtypes: [float32, float64, float16, int32, int64, complex64, complex128]
optional_dtypes: [complex64, complex128]
readings:
  - The RFC's signature shows no defaults for r and with_replacement; its list of parameters does.
  - Its code both refuses r = 0 and returns an empty vector for it. We take the empty vector.
bindings:
  paddle: paddle.combinations
  torch: torch.combinations(x, r, with_replacement)
domain:
  shapes: (n)
  arguments: {r: [2, 1, 3], with_replacement: [false, true]}
  where: r >= 0
  longest: {n: 33}
regions:
  typical: &vector {x: "pairs(uniform(-99, 99), uniform(-9, 9))", shapes: [[6]]}
  extreme: {x: "pairs(mix(anywhere(), special()), anywhere())", r: [1, 2], with_replacement: true, shapes: [[23]]}
  large-r: {<<: *vector, r: [4, 5], with_replacement: [false, true], shapes: [[5], [3], [1]]}
  long: {<<: *vector, r: 2, with_replacement: [false, true], shapes: [[129], [257]], dtypes: [float32, int64]}
  singles: {<<: *vector, r: 1, shapes: [[70001]], dtypes: [float32]}
  none: {<<: *vector, r: 0}
use: [common, method]
sources: {命名与参数设计: [signature, dtypes], 功能目标: [method], API实现方案: [none, illegal]}
clauses:
  structure: &real {dtypes: [float32, float64, float16, int32, int64]}  # complex elements move as others do
  structure-gradient: *real
  forward-mode: *real
  second-derivative: *real
  forward-twice: *real
  values: {says: The rows come in the order of their places in x., regions: [typical, extreme, large-r, long, singles]}
  none: {says: r = 0 gives an empty vector., regions: [none], graph_sample: 1}
  gradient:
    regions: [typical, large-r, singles]
    graph_regions: [typical]
    accuracy: {contract: scaled}
    dtypes: [float32, float64, complex64, complex128]
  illegal:
    says: "A matrix, and an r that is negative or not whole, are refused."
    check: rejects
    calls: [{x: {shape: [2, 2]}}, {r: -1}, {r: 1.5}]
    dtypes: [float32]
    graph_sample: 0
waivers: [{clause: dtypes, dtypes: [complex64, complex128], reason: nobody has promised complex numbers}]
