# What every kind of operator may draw on.
families:
  # The operators that every model calls. They have no RFC, so mathematics binds everyone alike.
  core:
    optional_dtypes: [float16, bfloat16, complex64, complex128, int8, int16, int32, int64, uint8, bool,
      float8_e4m3fn, float8_e5m2, float8_e4m3fnuz, float8_e5m2fnuz, float4_e2m1fn]
    use: [kernel]

  # A function of whole tensors, whose oracle is array code. FIRST stands for its first tensor.
  array-function:
    family: core
    kind: array
    tensors: [x]
    dtypes: [float32, float64]
    accuracy: {contract: accumulated}
    domain: {shapes: (...), independent: []}
    regions:
      typical: {FIRST: "pairs(normal(0, 2), normal())"}
      spread: {like: typical, FIRST: "pairs(mix(signed(log(tiny**0.25, max**0.25)), choice(0), normal()), normal())"}
      special:
        like: typical
        FIRST: sprinkle(normal(), choice(nan, inf, -inf), 0.1)
        dtypes: [float32, float64, float16, bfloat16]
    sources: {math: [structure]}
    clauses:
      values:
        says: It has the value of its definition.
        source: math
        regions: [typical, options, more-options, ties, spread, long]
        graph_regions: [typical]
        graph_sample: 1
      special-values:
        says: A NaN or an infinity shows in each result that it belongs to, and in no other.
        source: math
        regions: [special]
        graph_sample: 0

  # The same, with a gradient.
  formula:
    family: array-function
    sources: {math: [structure, structure-gradient]}
    clauses:
      gradient:
        says: The gradient is the derivative.
        source: math
        check: gradient
        regions: [typical, options, more-options, ties]
        graph_regions: [typical]
        graph_sample: 1

  # An operator from an RFC. Its spec names the RFC's sections under `sources`.
  proposal:
    use: [common]

clause-sets:
  # What reviewers ask of every operator.
  common:
    signature:
      says: The parameters have the RFC's names, order and defaults.
      source: review
      check: signature
    dtypes:
      says: Every promised dtype works.
      source: review
      check: dtypes
    output:
      says: Each output has the promised shape and dtype.
      source: review
      check: output
    graph:
      says: It works in a static graph as in a dynamic one.
      source: review
      check: graph
    unknown-dims:
      says: In a graph, the first axis may be unknown (-1).
      source: review
      via: unknown-dims
    strided:
      says: A view with strides gives what its contiguous copy gives.
      source: convention
      via: strided
      graph_sample: 0
    inputs-unchanged:
      says: The call neither modifies its inputs nor returns a view of them.
      source: convention
      check: unchanged

  # For the operators that models are made of. They have no RFC, so mathematics binds everyone alike.
  kernel:
    dtypes:
      says: Every dtype works, but for those that a framework never promised.
      source: convention
      check: dtypes
    output:
      says: Each output has the promised shape and dtype.
      source: convention
      check: output
    graph:
      says: It works in a static graph as in a dynamic one.
      source: convention
      check: graph
    strided:
      says: The result depends on the values alone, and not on their strides.
      source: math
      via: strided
      sample: 1
      graph_sample: 0
    inputs-unchanged:
      says: The call neither modifies its inputs nor returns a view of them.
      source: convention
      check: unchanged

  # What reviewers ask of each method of a class. A method may hand out a parameter as it is.
  class:
    signature: {says: "The constructor has the RFC's names, order and defaults.", source: review, check: signature}
    dtypes: {says: Every promised dtype works., source: review, check: dtypes}
    output: {says: "The method exists, and its result has the promised shape and dtype.", source: review, check: output}
    graph: {says: It works in a static graph as in a dynamic one., source: review, check: graph}
    inputs-unchanged: {says: The call does not modify its inputs., source: convention, check: unchanged}

  # Every spec that has a domain gets those of these that apply to it.
  domain:
    structure:
      says: It is right at every legal rank, length, axis, broadcast, layout and pair of arguments.
      source: review
      derived: structure
    structure-gradient:
      says: The gradient is right at every legal rank, length, axis, broadcast and layout, and at zeros.
      source: review
      check: gradient
      derived: structure
    ways:
      says: It is right with each optional tensor alone and without it, with each pair of options at each size, with
        all lengths past a tile, and on a very long line.
      source: math
      derived: ways
      graph_sample: 0
    ways-gradient:
      says: So is the gradient, also when only some of the tensors need one.
      source: math
      check: gradient
      derived: ways
      graph_sample: 0
    unpromised-ways:
      says: Arguments that share memory, a dtype that is not listed, and a Python integer past the dtype, are refused or
        give the right result.
      source: math
      derived: unpromised-ways
      optional: true
      graph_sample: 0
    range-ends:
      says: Input near either end of the range gives the right result, which is an infinity only if it overflows.
      source: math
      derived: range-ends
      optional: true
      strict: true
      graph_sample: 0
    equal-elements:
      says: Equal elements give equal results wherever they lie, even where either of two answers would do.
      source: math
      check: uniform
      derived: equal-elements
      optional: true
      graph_sample: 0
    python-numbers:
      says: A Python number in place of a tensor is refused, or gives what that tensor would.
      source: math
      derived: python-numbers
      graph_sample: 0
    meaningless-calls:
      says: Lengths that do not agree, and an axis that the input lacks, are refused.
      source: review
      check: rejects
      derived: meaningless
      graph_sample: 0
      strict: true
    illegal-calls:
      says: A call that breaks one rule of the domain gives a value or an exception, never a crash.
      source: review
      check: survives
      derived: illegal
      graph_sample: 0

  # Every spec that has a domain and a gradient gets these. Nobody has promised them, so a framework
  # may lack any; one that it gives must be right.
  derivatives:
    every-gradient:
      says: The gradient of every output by every tensor is right, for an imaginary grad_out too.
      source: math
      check: gradient
      passes: every-gradient
      accuracy: &first
        contract: scaled
        budget: 32
        reason: A slope is a product of two function values, and each may be 8 ULP off.
      <<: &further {optional: true, sample: 2, graph_sample: 0}
    forward-mode:
      says: The forward mode gives the derivative in the tangent's direction.
      source: math
      check: gradient
      passes: forward
      accuracy: {<<: *first}
      <<: *further
    second-derivative:
      says: The gradient of the gradient is right.
      source: math
      check: gradient
      passes: reverse-twice
      accuracy: &second
        contract: scaled
        budget: 128
        reason: It is a sum of a few terms that partly cancel, each made like a slope.
      <<: *further
    forward-twice:
      says: The forward mode, applied twice, gives the second derivative.
      source: math
      check: gradient
      passes: forward-twice
      accuracy: {<<: *second}
      <<: *further

  method:
    method:
      says: The Tensor method gives what the function gives.
      source: review
      via: method
      graph_sample: 1

  inplace:
    inplace:
      says: The in-place form leaves the result in its first tensor, and the others alone.
      source: review
      via: inplace
      graph_sample: 0
    inplace-method:
      says: The in-place Tensor method does what the in-place function does.
      source: review
      via: inplace-method
      graph_sample: 0
    inplace-strided:
      says: The in-place form works on a view with strides.
      source: convention
      via: inplace-strided
      graph_sample: 0

  # For operators of kind `elementwise`: the shape must not matter.
  elementwise:
    zero-dim:
      says: 0-d input gives a 0-d result.
      source: review
      shapes: [[]]
      graph_sample: 1
    empty:
      says: Empty input gives an empty result of the same shape.
      source: review
      shapes: [[0], [2, 0, 3]]
      sample: 2
      graph_sample: 1
    sizes:
      says: The result does not depend on the number of elements or of axes.
      source: math
      shapes: [[1], [2, 1, 3, 2, 3], [4099], [70001], [1048583]]
      sample: 2
      graph_sample: 0

  # For operators of kind `elementwise` with a gradient: the backward pass is a kernel of its own.
  elementwise-gradient:
    gradient-shapes:
      says: The gradient is right for 0-d, empty and long input.
      source: review
      check: gradient
      shapes: [[], [0], [70001]]
      sample: 1
      graph_sample: 0
    gradient-strided:
      says: A view with strides has the gradient of its contiguous copy.
      source: convention
      check: gradient
      via: strided
      sample: 1
      graph_sample: 0

  # For elementwise operators of two tensors, x and y unless a spec gives other `calls`.
  broadcast:
    broadcast:
      says: The tensors broadcast against one another.
      source: review
      via: broadcast
      sample: 1
    mismatched-shapes:
      says: Shapes that do not broadcast are refused.
      source: review
      check: rejects
      calls: [{x: [1, 2], y: [1, 2, 3]}]
      dtypes: [float32]

  broadcast-gradient:
    broadcast-gradient:
      says: The gradient of a broadcast tensor is summed back to its shape.
      source: review
      check: gradient
      via: broadcast
      dtypes: [float32, float64]
      sample: 1
      graph_sample: 0
      accuracy: {contract: scaled, budget: 16, reason: "The default 8 ULP, for each term of the sum."}

  # After `elementwise`: a cheaper ladder, still past the sizes at which kernels go parallel.
  few-sizes:
    sizes:
      says: The result does not depend on the number of elements.
      source: math
      shapes: [[1], [70001]]
      sample: 1
      graph_sample: 0

  real-x:
    illegal-x:
      says: An x that is no tensor, or is complex, is refused.
      source: review
      check: rejects
      calls: [{x: {python: [1.0]}}, {x: {dtype: complex64}}]
      dtypes: [float32]

  # For a spec with `draws`.
  random:
    seeded:
      says: "The same seed gives the same draws, and another seed gives others."
      source: convention
      check: seeded
      sample: 1
      graph_sample: 0

parts:
  # A parameter that Paddle has beyond the spec's signature. The part's own signature has another name, so a
  # contribution gets these calls only if it defines that too. Unless the part asks for more, it has the clauses
  # `values` and `gradient`, on `typical`.
  option:
    declares: null
    call: self
    use: [kernel]
    sources: {}
    waivers: []
    clauses:
      values: {regions: [typical], graph_regions: [typical], graph_sample: 1}
      gradient:
        says: The gradient is the derivative.
        source: math
        check: gradient
        passes: reverse  # stated, so that no further derivatives follow
        regions: [typical]
        graph_regions: [typical]
        graph_sample: 0
      # What could only show again how the function itself does.
      structure: null
      structure-gradient: null
      ways: null
      ways-gradient: null
      second-derivative: null
      forward-twice: null
      unpromised-ways: null
      python-numbers: null
      meaningless-calls: null
      illegal-calls: null
      special-values: null
      signed-zeros: null
      scalar-path: null
      half-gradient: null
      broadcast-gradient: null
      promotion: null
      correctly-rounded: null
      no-overflow: null
      in-parts: null
      long: null
      offset: null
      nan: null
      axes: null
      several-axes: null
      flatten: null
      zero-dim: null
      empty: null

  # The layer around a function. It is held to the function's own cases, but for the costly ones that
  # could only show again what the function does.
  layer:
    use: [class]
    regions: {long: null}
    clauses:
      signature: {says: "The layer has the RFC's names, order and defaults."}
      output: {says: Its result has the promised shape and dtype.}
      every-gradient: null
      forward-mode: null
      second-derivative: null
      forward-twice: null
