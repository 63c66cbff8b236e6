# Operators on sparse tensors.
families:
  # An operator on a sparse x. A case holds the dense tensor, and `layout` says how it is to be stored.
  sparse:
    family: proposal
    kind: array
    graphs: false
    tensors: [x]
    dtypes: [float32, float64]
    accuracy: {contract: exact}
    use: []
    domain: {shapes: (...), where: rank >= 1, values: [typical, patterns], contiguous: true, work: 20000}
    regions:
      typical:
        x: "thinned(pairs(signed(uniform(1, 9)), signed(uniform(1, 9))))"
        layout: coo
        shapes: [[5, 7], [3, 4, 5]]
      patterns: {like: typical, x: "patchy(pairs(signed(uniform(1, 9)), signed(uniform(1, 9))))", repeat: 8}
      whole-range: {like: typical, x: thinned(anywhere())}
      special: {like: typical, x: "thinned(special(), 0.8)", dtypes: [float16, float32, float64]}
      nothing-stored: {like: typical, x: choice(0)}
      stored-zeros: {like: typical, layout: coo-zeros}
      int32: {like: typical, layout: coo-int32, dtypes: [float32]}
      hybrid: {like: typical, x: "some_lines(signed(uniform(1, 9)), choice(0))", layout: coo-hybrid}
      unsorted: {like: typical, layout: coo-unsorted, dtypes: [float32]}
      repeated: {like: typical, layout: coo-repeated, dtypes: [float32]}
    clauses:
      signature: {says: "The parameters have the RFC's names, order and defaults.", source: review, check: signature}
      dtypes: {says: Every promised dtype works., source: review, check: dtypes}
      output:
        says: "The result is well formed, and has the promised layout, shape and dtype."
        source: review
        check: output
      inputs-unchanged: {says: The call does not modify its inputs., source: convention, check: unchanged}
      values:
        says: Made dense, the result is that of the dense operator, whichever entries are stored.
        source: math
        regions: [typical, patterns, whole-range, special, arguments, ranks, long]
      nothing-stored: {says: A tensor may have no entries at all., source: math, regions: [nothing-stored]}
      stored-zeros: {says: An entry may hold 0., source: math, regions: [stored-zeros]}
      gradient:
        says: Each stored entry has its gradient.
        source: math
        check: gradient
        passes: reverse  # stated, so that no further derivatives follow: the glue carries only this one
        regions: [typical, patterns, arguments, ranks, nothing-stored]
      int32-indices:
        says: "Indices of int32 are refused, or work."
        source: convention
        regions: [int32]
        optional: true
      dense-axes:
        says: "A COO tensor whose last axis is dense is refused, or works."
        source: convention
        regions: [hybrid]
        optional: true
      unsorted-entries:
        says: COO entries in any order are refused, or work, since the constructor does not sort them.
        source: convention
        regions: [unsorted]
        optional: true
      repeated-entries:
        says: COO entries in one place are refused, or count as their sum, as they do for coalesce.
        source: convention
        regions: [repeated]
        optional: true
        strict: true

  # An elementwise operator of two sparse tensors of one shape and layout.
  sparse-arithmetic:
    family: sparse
    tensors: [x, y]
    dtypes: [float32, float64, int32, int64, complex64, complex128]
    accuracy: {contract: ulp}
    readings:
      - The RFC names no dtypes. These are the ones that Paddle's manual lists.
    domain: {shapes: "(...), (...)"}
    regions:
      typical: {y: "thinned(pairs(signed(uniform(10, 99)), signed(uniform(1, 9))))"}
      patterns: {y: "patchy(pairs(signed(uniform(10, 99)), signed(uniform(1, 9))))"}
      same-places: {like: typical, y: "x * uniform(2, 3)"}
      cancelling: {like: typical, y: "x * choice(1, -1)"}
      whole-range: {y: [thinned(anywhere()), "x * uniform(-1, 1)"], dtypes: [float32, float64, int32, int64]}
      special: {y: "thinned(special(), 0.8)", repeat: 4}
      nothing-stored: {y: [choice(0), "thinned(uniform(1, 9))"]}
      nothing-in-y: {like: typical, y: choice(0)}
      hybrid: {y: "by_line(thinned(uniform(2, 3))) * uniform(5, 9)"}
    clauses:
      values: {regions: [typical, patterns, same-places, cancelling, whole-range, special]}
      nothing-stored: {regions: [nothing-stored, nothing-in-y]}
      gradient: {regions: [typical, patterns, same-places, nothing-stored, nothing-in-y]}
      gradient-at-zeros:
        says: A stored entry has its gradient where it or the result is 0.
        source: math
        check: gradient
        passes: reverse
        regions: [cancelling, stored-zeros]
      dense-axes: {says: A COO tensor may have dense axes., source: rfc, section: 测试和验收的考量, optional: false}
      dense-axes-gradient:
        says: So it may for the gradient.
        source: rfc
        section: 测试和验收的考量
        check: gradient
        passes: reverse
        regions: [hybrid]

  # A question that a sparse or dense tensor answers with a Python number.
  sparse-property:
    family: proposal
    kind: array
    graphs: false
    tensors: [x]
    dtypes: [float32, float64, float16, bool, int8, int16, int32, int64, uint8, complex64, complex128]
    accuracy: {contract: exact}
    use: []
    domain:
      shapes: (...) -> ()
      where: rank >= 1
      arguments: {layout: [coo, coo-hybrid, dense]}
      independent: []
      contiguous: true
    regions:
      typical: {x: "thinned(uniform(1, 9))", layout: [coo, coo-hybrid, dense, csr], shapes: [[5, 7], [3, 4, 5]]}
      any-values: {like: typical, x: [choice(0), patchy(anywhere()), special()]}
    clauses:
      dtypes: {says: Every promised dtype works., source: rfc, section: 测试和验收的考量, check: dtypes}
      output: {says: The answer is a Python number of the promised type., source: review, check: output}
      inputs-unchanged: {says: The call does not modify its inputs., source: convention, check: unchanged}
      values: {source: rfc, section: 命名与参数设计, regions: [typical, any-values]}

parts:
  # A sparse operator on CSR tensors, which are matrices or batches of them.
  csr:
    every_region: {layout: csr}
    domain: {where: 2 <= rank <= 3}
    regions:
      stored-zeros: {layout: csr-zeros}
      int32: {layout: csr-int32}
      hybrid: null
      unsorted: null
      repeated: null
      ranks: null
