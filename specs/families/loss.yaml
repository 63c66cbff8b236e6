# Losses.
families:
  # A loss with a `reduction`. Its spec says what the values are, and gives the regions that it has.
  loss:
    family: proposal
    kind: array
    dtypes: [float32, float64]
    accuracy: {contract: accumulated}
    excludes:
      complex64: &real-only A loss is a real number to be made small, and its formula is for real input.
      complex128: *real-only
    domain: {independent: []}
    clauses:
      values: {source: math, regions: [typical, options, weighted, scaled, long], graph_regions: [typical]}
      special-values:
        says: A NaN or an infinity shows in its own loss and in no other.
        source: math
        regions: [special]
        graph_sample: 0
      gradient:
        says: The gradient is the derivative.
        source: math
        check: gradient
        regions: [typical, options, weighted, scaled]
        graph_regions: [typical]
        graph_sample: 1
      unknown-reduction:
        says: An unknown reduction is refused.
        source: review
        check: rejects
        calls: [{reduction: average}]
        graph_sample: 0

  # A loss with no RFC.
  plain-loss:
    family: formula
    tensors: [input, label]
    excludes: {complex64: *real-only, complex128: *real-only}
    domain:
      shapes: (...), (...)
      arguments: {reduction: [none, mean, sum]}
    regions:
      typical: {reduction: [none, mean, sum], shapes: [[5, 7]]}
      spread: {reduction: none}
      special: {reduction: none}
      long: {like: typical, reduction: mean, shapes: [[70001]]}

  # A hinge on the distances from an input to a positive and to a negative example.
  triplet:
    family: loss
    tensors: [input, positive, negative]
    domain:
      shapes: (..., d), (..., d), (..., d)
      where: [d >= 1, margin > 0]
      equal: [input, positive]
      values: [typical, options]
    regions:
      typical: &rows
        input: normal()
        positive: normal()
        negative: normal()
        reduction: [none, mean, sum]
        dims: [{batch: 12, d: 7}]
      options: {<<: *rows, margin: 0.3, swap: [false, true], reduction: [none, mean]}
      scaled:
        <<: *rows
        input: "line_scaled(normal(), 1e-8, 1e8)"
        positive: "lines_near(input, 0.1, 1)"
        negative: "lines_near(input, 0.1, 1)"
        margin: 1.0e-9
        reduction: none
      special: {<<: *rows, input: "some_lines(normal(), sprinkle(normal(), choice(nan, inf)))", reduction: none}
      infinite: {<<: *rows, positive: "some_lines(normal(), sprinkle(normal(), choice(inf, -inf)))", reduction: none}
      long: {<<: *rows, reduction: mean, dims: [{batch: 4, d: 16384}, {batch: 32768, d: 2}]}
    sources: {命名与参数设计: [signature], 测试和验收的考量: [graph], API实现方案: [unknown-reduction]}
    clauses:
      values:
        says: "It is max(d(input, positive) - d(input, negative) + margin, 0). With swap, d(positive,
          negative) counts if it is less than d(input, negative)."
      special-values: {regions: [special, infinite]}
