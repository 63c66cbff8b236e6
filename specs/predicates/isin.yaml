op: isin
summary: Whether each element is among the test elements.
rfc: 20240428_api_design_for_isin.md
signature: isin(elements, test_elements, assume_unique=False, invert=False, name=None)
kind: array
tensors: [elements, test_elements]
outputs: {out: bool}
dtypes: [float32, float64, int32, int64, complex64, complex128]
optional_dtypes: [complex64, complex128]
oracle: predicates:isin
accuracy: {contract: exact}
readings:
  - The RFC's sample code puts invert before assume_unique. We follow its parameter list.

bindings:
  paddle: paddle.isin
  torch: torch.isin(elements, test_elements, assume_unique=assume_unique, invert=invert)
  jax: jax.numpy.isin(elements, test_elements, assume_unique, invert)
  scipy: numpy.isin(elements, test_elements, assume_unique, invert)

domain:
  shapes: (...), (...tests) -> (...)
  arguments: {invert: [false, true]}
  equal: [elements, test_elements]
  independent: []
  values: [typical, repeats, neighbours, special, large]
regions:
  typical:
    test_elements: &few "pairs(integers(-9, 9), integers(0, 1))"
    elements: *few
    # The RFC searches by brute force below 10 * size ** 0.145 test elements, and else sorts.
    shapes: &both-paths [{elements: [5, 7], test_elements: [6]}, {elements: [5, 7], test_elements: [8, 8]}]
  repeats:
    test_elements: integers(-40, 40)
    elements: mix(among(test_elements), integers(-60, 60), integers(100, 102))
    invert: [false, true]
    shapes: &around-the-switch
      - {elements: [5, 7], test_elements: [1]}
      - {elements: [5, 7], test_elements: [16]}
      - {elements: [5, 7], test_elements: [17]}
      - {elements: [5, 7], test_elements: [8, 8]}
    repeat: 2
    dtypes: &reals [float32, float64, int32, int64]
  unique:
    test_elements: distinct(integers(-99, 99))
    elements: distinct(mix(among(test_elements), among(test_elements) + integers(-30, 30)))
    assume_unique: true
    invert: [false, true]
    shapes: *around-the-switch
    repeat: 2
  whole-range:
    test_elements: anywhere()
    elements: mix(among(test_elements), anywhere())
    shapes: *both-paths
    repeat: 6
    dtypes: *reals
  neighbours:
    test_elements: ["anywhere()", "integers(-9, 9)", "signed(log(max / 1000, max / 2))"]
    elements: nudged(among(test_elements))
    invert: [false, true]
    shapes: *both-paths
    dtypes: *reals
  subnormal:
    test_elements: signed(log(least, tiny))
    elements: mix(among(test_elements), signed(log(least, tiny)), choice(0))
    shapes: *both-paths
    dtypes: [float32, float64]
  many-axes:
    test_elements: integers(-9, 9)
    elements: integers(-9, 9)
    shapes: [{elements: [1, 3, 1, 2, 4], test_elements: [2, 1, 3]}, {elements: [1], test_elements: [8, 8]}]
  unique-neighbours:
    test_elements: ["distinct(anywhere())", "distinct(integers(1, 99))"]
    elements: distinct(nudged(among(test_elements), 6))
    assume_unique: true
    shapes: *both-paths
  special:
    test_elements: ["special()", "sprinkle(integers(-9, 9), special(), 0.3)"]
    elements: mix(special(), integers(-9, 9))
    invert: [false, true]
    shapes: *both-paths
    repeat: 3
  unique-special:
    test_elements: sprinkle(distinct(integers(-99, 99)), choice(nan, inf, -inf, 0.5), 0.02)
    elements: sprinkle(distinct(integers(-99, 99)), choice(nan, inf, -inf, 0.5), 0.02)
    assume_unique: true
    shapes: *both-paths
    dtypes: [float32, float64]
    repeat: 6
  large:
    test_elements: integers(-5000, 5000)
    elements: integers(-6000, 6000)
    invert: [false, true]
    shapes: [{elements: [70001], test_elements: [9]}, &both-long [4099]]
    dtypes: [float32, int64]
  large-hard:
    test_elements: ["anywhere()", "sprinkle(anywhere(), special(), 0.01)"]
    elements: mix(among(test_elements), nudged(among(test_elements)), special())
    shapes: [*both-long, {elements: [16, 16], test_elements: [70001]}]
    dtypes: [float32, int64]
  large-unique:
    test_elements: distinct(integers(-9000, 9000))
    elements: distinct(integers(-9000, 9000))
    assume_unique: true
    shapes: [*both-long]
    dtypes: [float32, int64]
  zero-dim:
    test_elements: integers(0, 1)
    elements: integers(0, 1)
    invert: [false, true]
    shapes: [{elements: [], test_elements: [6]}, {elements: [], test_elements: [8, 8]},
             {elements: [5, 7], test_elements: []}, []]
  empty:
    test_elements: integers(-9, 9)
    elements: integers(-9, 9)
    invert: [false, true]
    shapes: [{elements: [0, 3], test_elements: [6]}, {elements: [5, 7], test_elements: [0]}, [0]]

use: [common, method]
sources:
  命名与参数设计: [signature, output]
  功能目标: [method]
  测试和验收的考量: [dtypes, illegal-arguments]
  API实现方案: [zero-dim]
clauses:
  values:
    says: True where an element equals a test element exactly, on the brute-force path and on the
      sorting one; invert negates it.
    source: math
    regions: [typical, repeats, whole-range, neighbours, subnormal, large, large-hard]
    graph_regions: [typical, whole-range, neighbours]
  assume-unique:
    says: For inputs without repeats, assume_unique changes nothing.
    source: math
    regions: [unique, unique-neighbours, large-unique]
    graph_regions: [unique, unique-neighbours]
    dtypes: *reals
  special-values:
    says: NaN equals nothing, the two zeros are equal, and so are like infinities.
    source: math
    regions: [special, unique-special]
  structure: {dtypes: *reals}
  shapes: {says: The result has every axis of elements., source: review, regions: [many-axes], graph_sample: 1}
  zero-dim: {says: Either input may be 0-d., regions: [zero-dim], graph_sample: 4, dtypes: *reals}
  empty: {says: Either input may be empty., source: review, regions: [empty], graph_sample: 3, dtypes: *reals}
  illegal-arguments:
    says: An input that is no tensor is refused.
    check: rejects
    calls: [{elements: {python: [1, 2]}}, {test_elements: {python: [1, 2]}}]
    raises: [TypeError, ValueError]
waivers: [{clause: dtypes, dtypes: [complex64, complex128], reason: nobody has promised complex numbers}]
