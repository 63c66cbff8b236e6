# Operators that only move elements, or list their places.
families:
  # An operator from an RFC that only moves elements about. Its region `extreme` has the dtype's
  # whole range and its special values, which must all arrive as they were.
  moving:
    family: proposal
    kind: array
    accuracy: {contract: exact}
    domain: {values: [typical, extreme]}
    clauses:
      values:
        says: Each element arrives in its place.
        source: math
        regions: [typical, extreme]
        graph_regions: [typical]
        graph_sample: 1
      gradient:
        says: Each weight goes back to where its element came from.
        source: math
        check: gradient
        graph_sample: 1

  # One with no RFC. Its gradient adds up what was copied, so that is held to the wide dtypes.
  rearranging:
    family: formula
    dtypes: [float32, float64, bfloat16, complex64, complex128, int64]
    shares: [x]
    regions:
      typical: {FIRST: "pairs(uniform(-99, 99), uniform(-9, 9))"}
      spread: {FIRST: "pairs(mix(anywhere(), special()), anywhere())"}
      special: null
    clauses:
      values: {says: Each element arrives in its place.}
      gradient:
        says: Each weight goes back to where its element came from.
        dtypes: &summed [float32, float64, complex64]
      structure: &plain {dtypes: [float32, float64, int64]}  # other elements move as these do
      structure-gradient: *plain
      ways: *plain
      ways-gradient: *plain
      every-gradient: {dtypes: *summed}
      forward-mode: {dtypes: *summed}
      second-derivative: &once {dtypes: [float32]}
      forward-twice: *once

  # A tensor that is made of plain arguments.
  making:
    family: array-function
    tensors: []
    outputs: {out: dtype}
    dtypes: [float32, float64, float16, bfloat16, int32, int64]
    domain: {shapes: none}
    regions: {typical: {dtype: same}, spread: null, special: null}
    clauses:
      defaults: {says: "With no dtype, it has the default one.",
        source: convention, regions: [defaults], graph_sample: 1}

  # As `moving`, where the RFC promises no gradient.
  reshaping:
    family: moving
    domain: {independent: []}
    clauses:
      gradient: {optional: true}
      structure-gradient:
        says: A gradient, if there is one, is right at every legal rank, length and layout.
        source: review
        check: gradient
        derived: structure
        optional: true

  # A function of a list of tensors. `picks` says which of a, b and c the list holds, and in what order.
  joining:
    family: reshaping
    tensors: [a, b, c]
    dtypes: [float32, float64, int32, int64]
    domain:
      arguments: {picks: [[0, 1, 2], {tuple: [2, 0, 1]}, [0, 1, 2, 1, 0, 2, 2, 0, 1, 0, 1, 2]]}
      work: 300000
    regions:
      typical: &list
        a: &easy "pairs(uniform(-99, 99), uniform(-9, 9))"
        b: *easy
        c: *easy
        picks: [[0, 1, 2]]
        shapes: [[3, 4]]
      extreme:
        <<: *list
        a: &hard "pairs(mix(anywhere(), special()), anywhere())"
        b: *hard
        c: *hard
        shapes: [[7, 9]]
      short: {<<: *list, picks: [[0], [1, 0]], shapes: [[3, 4], [5], []]}
      ranks: {<<: *list, shapes: [[], [5]]}
    clauses:
      values: {regions: [typical, extreme, short, ranks]}
      gradient: {regions: [typical, ranks], graph_regions: [typical]}

  # hstack and its like.
  stacking:
    family: joining
    rfc: 20231006_api_design_for_stack.md
    dtypes: [float32, float64, int32, int64, complex64, complex128]
    optional_dtypes: &complex [complex64, complex128]
    waivers: &unpromised [{clause: dtypes, dtypes: *complex, reason: nobody has promised complex numbers}]
    sources: {命名与参数设计: [signature, dtypes], 测试和验收的考量: [graph, disagreeing]}
    clauses:
      structure: &real {dtypes: [float32, float64, int32, int64]}  # complex elements move as others do
      structure-gradient: *real
      forward-mode: *real
      second-derivative: *real
      forward-twice: *real
      disagreeing:
        says: Tensors whose other lengths disagree are refused.
        check: rejects
        calls: [{b: {shape: [5, 5]}}, {b: {shape: [3, 4, 2, 2]}}]
        graph_sample: 0

  # A function that cuts a tensor into a list. `out` has all the pieces' elements, and `shapes` their shapes.
  splitting:
    family: reshaping
    rfc: 20231003_api_design_for_tensor_split.md
    tensors: [x]
    shares: [x]
    outputs: {out: same, shapes: int64}
    dtypes: [float32, float64, float16, bfloat16, int32, int64, uint8, complex64, complex128]
    optional_dtypes: *complex
    waivers: *unpromised
    readings:
      - A number need not divide the length, and indices may lie past the end, as the RFC's design says. Its list of
        tests calls both errors. It also lists a tensor as num_or_indices, which its code refuses.
    domain:
      arguments: {num_or_indices: [2, 1, 3, 17, [1], [1, 3], {tuple: [2, 2, 30]}, [-2], [0, 100, 5000], [3, 1]]}
    regions:
      typical: &cube {x: *easy, num_or_indices: [2, [1, 3]], shapes: [[4, 8, 6]]}
      extreme: {<<: *cube, x: *hard}
      many-pieces: {<<: *cube, num_or_indices: [9, 3, 4, 5, 7]}
      past-the-end: {<<: *cube, num_or_indices: [[2, 9], [8, 9, 99], []]}
      from-the-end: {<<: *cube, num_or_indices: [[-1], [1, -1], [-3, -1], [-1, 2], [-9, 2], [2, -9]]}
    use: [common, method]
    sources: {命名与参数设计: [signature, dtypes, method], 测试和验收的考量: [graph, odd-cuts], API实现方案: [illegal]}
    clauses:
      structure: &splitting-real {dtypes: [float32, float64, float16, bfloat16, int32, int64, uint8]}
      structure-gradient: *splitting-real
      forward-mode: *splitting-real
      second-derivative: *splitting-real
      forward-twice: *splitting-real
      values: {says: "It cuts before each index, or into so many pieces, the longer ones first."}
      odd-cuts:
        <<: *splitting-real
        says: Indices act as the ends of slices do, and pieces may be empty.
        regions: [many-pieces, past-the-end, from-the-end]
        graph_sample: 1
      illegal:
        says: "No pieces, a fraction, and too few axes are refused."
        check: rejects
        raises: [ValueError]
        graph_sample: 0

  # atleast_1d and its like.
  raising:
    family: reshaping
    rfc: 20230928_api_design_for_atleast.md
    tensors: [x]
    shares: [x]
    dtypes: [float32, float64, float16, bfloat16, complex64, complex128, int8, int16, int32, int64, uint8]
    domain: {shapes: (...)}
    regions:
      typical: {x: &raising-easy "pairs(uniform(-99, 99), uniform(-9, 9))", shapes: [[7], [], [3, 4], [2, 3, 4]]}
      extreme: {x: "pairs(mix(anywhere(), special()), anywhere())", shapes: [[67]]}
      numbers: {x: [{python: 3}, {python: -1099511627777}], shapes: [[]], dtypes: [int64]}
    sources: {命名与参数设计: [signature, dtypes], 测试和验收的考量: [graph, numbers]}
    clauses:
      numbers: {says: A Python number counts as a tensor with no axes., regions: [numbers], graph_sample: 0}

  # A layer that only moves the elements of images. Nothing is added up, so the contract allows no error.
  image-layout:
    family: proposal
    kind: array
    tensors: [x]
    dtypes: [float32, float64, float16, bfloat16]
    optional_dtypes: [float16, bfloat16]
    accuracy: {contract: accumulated}
    domain: {values: [typical, special]}
    regions:
      typical: {x: "pairs(normal(), normal())"}
      special: {x: "mix(anywhere(), special())"}
    sources: {命名与参数设计: [signature], 测试和验收的考量: [graph]}
    clauses:
      values: {source: math, regions: [typical, special, channels-last], graph_regions: [typical, channels-last]}
      gradient:
        says: Each element gets the gradient of the place that it went to.
        source: math
        check: gradient
        regions: [typical, channels-last]
        graph_sample: 1

  # tril_indices and triu_indices.
  triangle:
    kind: array
    tensors: []
    outputs: {out: dtype}
    dtypes: [int64, int32]
    accuracy: {contract: exact}
    domain:
      shapes: none
      arguments: {row: size(rows), col: size(columns), offset: [0, 1, -1, 2, -3, 16, -33, 300, -1025, 70000]}
      where: [rows >= 0, columns >= 0]
      independent: []
    regions:
      typical: {row: [4, 7], col: 5, offset: [0, 1, -2], dtype: same}
      corners: {row: [1, 4, 7], col: [1, 4, 7], offset: [-8, -7, -6, -4, -3, 3, 4, 6, 7, 8], dtype: same}
      empty: {row: [0, 3], col: [0, 3], offset: [0, 1, -1], dtype: same}
      far: {row: 4, col: 5, offset: [2147483647, -2147483647], dtype: same}
      defaults: {row: [5, 300], col: 4, offset: 1, dtypes: [int64]}
    sources: {命名与参数设计: [signature, output, defaults], 测试和验收的考量: [illegal], review: [graph, dtypes]}
    clauses:
      signature: {says: "The parameters have the RFC's names, order and defaults.", check: signature}
      dtypes: {says: Every dtype of indices works., check: dtypes}
      output: {says: It has two rows of the dtype asked for., check: output}
      graph: {says: It works in a static graph as in a dynamic one., check: graph}
      values:
        says: "It lists the triangle's rows and columns, row by row."
        source: math
        regions: [typical, corners, empty, far]
        graph_sample: 1
      defaults: {says: The dtype is int64 by default., regions: [defaults], graph_sample: 1}
      illegal:
        says: A length that is negative or not whole is refused.
        check: rejects
        calls: [{row: -1}, {col: -1}, {row: 2.5}, {col: 2.5}]
        graph_sample: 0

parts:
  # A function of any number of tensors, which gives a list when it gets more than one.
  two_inputs:
    signature: two_inputs(x, y)
    tensors: [x, y]
    shares: [x, y]
    outputs: {out: same, second: same}
    dtypes: [float32, int64]
    domain: {shapes: "(...), (...other)", work: 140000}
    every_region: {y: "uniform(-99, 99)"}
    clauses:
      gradient: {outputs: [x]}
