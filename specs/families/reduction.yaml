# Operators that work along an axis.
families:
  # max, min, argmax and argmin.
  extreme:
    family: core
    kind: array
    tensors: [x]
    dtypes: [float32, float64, float16, bfloat16, int32, int64, uint8]
    accuracy: {contract: exact}
    regions:
      typical: {x: "uniform(-99, 99)", axis: -1, dims: &rows [{batch: 12, length: 131}]}
      negative: {x: ["uniform(-99, -1)", "uniform(1, 99)"], axis: -1, dims: *rows}
      whole-range: {x: anywhere(), axis: -1, dims: *rows}
      close: {x: "nudged(by_line(anywhere()), 3)", axis: -1, dims: *rows}
      ties: {x: "integers(0, 3)", axis: [-1, 0, null], dims: *rows}
      ends: {x: ["by_line(choice(-inf, inf, max, -max))", "choice(-inf, inf, max, -max, 0)"], axis: -1, dims: *rows}
      each-place: {x: "every_position(uniform(1, 9), choice(0, 99))", axis: -1, shapes: [[262, 131]]}
      with-nan:
        x: ["every_position(normal(), choice(nan))", "some_lines(normal(), choice(nan, inf, -inf))"]
        axis: [-1, 0]
        shapes: [[40, 67]]
        dtypes: [float32, float64, float16, bfloat16]
      long: {x: [anywhere(), "integers(0, 99)"], axis: -1, dims: [{batch: 2, length: 70001}]}
    clauses:
      values:
        says: It finds the extreme of each line, and the first of equals.
        source: math
        regions: [typical, negative, whole-range, close, ties, ends, each-place, long]
        graph_regions: [typical, ties]
        graph_sample: 1
      nan: {says: A NaN beats every number., source: math, regions: [with-nan], graph_sample: 1}
      structure: {source: math}

  # sort and argsort.
  sorting:
    family: core
    kind: array
    tensors: [x]
    dtypes: [float32, float64, float16, bfloat16, int32, int64, uint8]
    accuracy: {contract: exact}
    domain:
      shapes: (...)
      arguments: {axis: axis(x), descending: [false, true], stable: [false, true]}
      values: [typical, ties]
    regions:
      typical: {x: "uniform(-99, 99)", dims: &sorting-rows [{batch: 6, length: 131}]}
      whole-range: {x: anywhere(), descending: &both [false, true], dims: *sorting-rows}
      close: {x: "nudged(by_line(anywhere()), 40)", stable: true, dims: *sorting-rows}
      ties: {x: "integers(0, 5)", descending: *both, stable: *both, dims: *sorting-rows}
      ends: {x: "choice(-inf, inf, max, -max, 0, 1)", descending: *both, stable: true, dims: *sorting-rows}
      with-nan:
        x: "sprinkle(normal(), choice(nan, inf))"
        descending: *both
        stable: true
        dims: *sorting-rows
        dtypes: [float32, float64]
      long: {x: "mix(anywhere(), integers(0, 99))", stable: true, dims: [{batch: 1, length: 70001}]}
    clauses:
      values:
        says: It orders each line; if stable, equal values keep their order, descending too.
        source: math
        regions: [typical, whole-range, close, ties, ends, long]
        graph_regions: [typical, ties]
        graph_sample: 1
      nan:
        says: NaN counts as the largest. The standard leaves that open.
        source: convention
        regions: [with-nan]
        strict: true
      structure: {source: math}

clause-sets:
  # For reductions with `axis` and `keepdim`, whose RFCs all promise the same about them.
  reduction:
    axes:
      says: An axis may count from the end, and keepdim leaves it with length 1.
      source: rfc
      section: 命名与参数设计
      regions: [axes]
      graph_sample: 1
    several-axes:
      says: Several axes, in any order, are reduced at once.
      source: rfc
      section: 命名与参数设计
      regions: [several-axes]
      graph_sample: 1
    flatten:
      says: With axis None, the default, all axes are reduced.
      source: rfc
      section: 测试和验收的考量
      regions: [flattened]
      graph_sample: 1
    zero-dim:
      says: 0-d input gives a 0-d result.
      source: review
      regions: [zero-dim]
      graph_sample: 1
    empty:
      says: Empty input gives a result of the reduced shape.
      source: review
      regions: [empty]
      graph_sample: 1
    unknown-dims:
      says: In a graph, the first axis may be unknown (-1), whether or not it is reduced.
      source: review
      via: unknown-dims
    strided:
      says: The result depends on the values alone, and not on their strides.
      source: math
      via: strided
      graph_sample: 0
    illegal-axis:
      says: An axis that the input does not have is refused.
      source: rfc
      section: 测试和验收的考量
      check: rejects
      calls: [{axis: 2}, {axis: -3}, {axis: [0, 2]}]
      graph_sample: 0
    illegal-x:
      says: An x that is no tensor is refused.
      source: rfc
      section: 测试和验收的考量
      check: rejects
      calls: [{x: {python: [[1.0, 2.0]]}}]
      graph_sample: 0

  # For quantile and nanquantile. Comes after `reduction`.
  quantiles:
    values:
      says: It interpolates linearly between the sorted values, at rank q (n - 1).
      source: math
      regions: [typical, spread, ranks, long]
      graph_regions: [typical]
    infinities:
      says: An infinity counts as the largest or least value, and spoils no rank away from it.
      source: convention
      regions: [infinite]
      # Interpolation gives inf - inf no meaning, and every framework, like NumPy, gives NaN.
      strict: true
      graph_sample: 0
    no-overflow:
      says: The result lies between two of the values, and so cannot overflow.
      source: math
      regions: [huge]
      graph_sample: 0
    several-q:
      says: A 1-D q, as a tensor or a list, adds a first axis of its length. q may be an int.
      source: rfc
      section: 测试和验收的考量
      regions: [several-q]
      graph_sample: 1
    illegal-q:
      says: A q outside [0, 1], or with more than one axis, is refused.
      source: rfc
      section: 测试和验收的考量
      check: rejects
      calls: [{q: {python: 1.5}}, {q: {python: -0.1}}, {q: [0.5, 1.5]}, {q: [[0.5]]}]
      graph_sample: 0
    illegal-x:
      says: An x that is no tensor is refused.
      source: review
      check: rejects
      calls: [{x: {python: [[1.0, 2.0]]}}]
      graph_sample: 0
    gradient: {says: "A gradient, if there is one, is the derivative.", source: math, check: gradient,
      optional: true, sample: 2, graph_sample: 0, outputs: [x]}

  # For cummax and cummin, whose RFCs promise the same things.
  running-extreme:
    values:
      says: Each value is the most extreme so far along the axis.
      source: math
      outputs: [values]
      regions: [typical, axes, whole-range, neighbours, ties, extremes, subnormal, single, long-rows,
                long-columns, very-long]
      graph_regions: [typical, whole-range, neighbours, ties, extremes]
    nan:
      says: From a NaN onwards, the values are NaN.
      source: math
      outputs: [values]
      regions: [with-nan, special, long-with-nan]
      graph_regions: [with-nan, special]
    indices:
      says: Each index is the position of its value.
      source: math
      outputs: [indices]
      regions: [typical, axes, whole-range]
      graph_regions: [typical, whole-range]
    ties:
      says: Of equal values, and of several NaNs, the index is the last.
      source: convention
      outputs: [indices]
      regions: [ties, neighbours, extremes, special, with-nan, long-rows, long-columns, very-long,
                long-with-nan]
      graph_regions: [ties, with-nan]
    negative-axis:
      says: A negative axis counts from the end.
      source: rfc
      section: 命名与参数设计
      regions: [negative-axis]
    flatten:
      says: With axis None, the default, the input is flattened.
      source: rfc
      section: 命名与参数设计
      regions: [flattened, axis-none]
    index-dtype:
      says: The indices are int64 by default, and int32 on request.
      source: rfc
      section: 命名与参数设计
      regions: [index-dtype]
    sizes:
      says: It takes any number of lines and of axes.
      source: review
      regions: [many-rows, many-columns, many-axes]
      graph_sample: 0
    zero-dim:
      says: 0-d input works with axis None, 0 and -1.
      source: review
      regions: [zero-dim]
      graph_sample: 3
    empty:
      says: Empty input gives empty results.
      source: review
      regions: [empty]
      graph_sample: 3
    gradient:
      says: Each output's gradient goes to the element that it came from.
      source: math
      check: gradient
      regions: [typical, axes]
      graph_regions: [typical]
    gradient-to-index:
      says: Among ties and NaNs, and with any axis or size, the gradient goes to the index returned.
      source: review
      check: gradient
      regions: [ties, neighbours, extremes, with-nan, negative-axis, flattened, index-dtype, single,
                long-rows, many-rows, zero-dim-backward, empty]
      graph_regions: [ties, flattened]
      sample: 4
      graph_sample: 1
    gradient-strided:
      says: A view with strides has the gradient of its contiguous copy.
      source: convention
      check: gradient
      via: strided
      regions: [typical, flattened]
      graph_sample: 0
    illegal-arguments:
      says: An axis out of range or not whole, and an index dtype other than int32 or int64, are refused.
      source: rfc
      section: 测试和验收的考量
      check: rejects
      calls: [{axis: 2}, {axis: -3}, {axis: 0.5}, {dtype: float32}, {dtype: int16}]
      raises: [ValueError, IndexError, TypeError]
    illegal-x:
      says: An x that is no tensor is refused.
      source: rfc
      section: 测试和验收的考量
      check: rejects
      calls: [{x: {python: [[1, 2]]}}]
      raises: [ValueError, TypeError]

  # For trapezoid and cumulative_trapezoid, whose RFCs promise the same things.
  trapezoid-rule:
    values:
      says: It sums the mean height of each strip times its width, which is 1, dx, or a step of x.
      source: math
      regions: [typical, spacing, points, cancelling, wide]
      graph_regions: [typical, spacing, points]
      graph_sample: 1
    long:
      says: Long input loses no more than its length explains.
      source: math
      regions: [long]
      graph_sample: 0
    special-values:
      says: A NaN or an infinity shows in each sum that holds it, and in no other.
      source: math
      regions: [special]
      graph_sample: 0
    no-overflow:
      says: The heights may be near the largest float, if the area is not.
      source: math
      regions: [huge]
      strict: true
      graph_sample: 0
    axes:
      says: Any axis can be integrated, and a 1-D x serves every line along it.
      source: rfc
      section: 测试和验收的考量
      regions: [axes]
      graph_sample: 1
    short:
      says: One sample makes no strip, and no lines make an empty result.
      source: review
      regions: [short]
      graph_sample: 1
    zero-dim:
      says: 0-d input gives a value or an exception.
      source: review
      check: survives
      calls: [{y: 1.0}]
      graph_sample: 0
    illegal-arguments:
      says: Refused are x together with dx, an x that does not fit y, and a missing axis. A negative dx,
        or an x whose steps broadcast, is refused or gives the right answer.
      source: rfc
      section: 测试和验收的考量
      check: rejects
      calls: [{x: [1, 2], dx: 1.0}, {dx: -1.0}, {x: [1, 2, 3]}, {x: [[1, 2]]}, {axis: 2}, {axis: -3}]
      unless_right: true
      graph_sample: 0
    illegal-types:
      says: y and x must be tensors, dx a number, and axis an int.
      source: rfc
      section: 测试和验收的考量
      check: rejects
      calls: [{y: {python: [1.0, 2.0]}}, {x: {python: [1.0, 2.0]}}, {dx: [1.0, 2.0]}, {axis: 0.5}]
      graph_sample: 0
    gradient: {says: "A gradient, if there is one, is the derivative.", source: math, check: gradient,
      optional: true, sample: 2, graph_sample: 0, regions: [typical, points]}
