# Special functions.
clause-sets:
  # For i0, i0e, i1 and i1e, whose RFCs promise the same things.
  bessel:
    values:
      says: It has its power series' value on both sides of 8, where the RFC changes method, and
        wherever else that value is representable.
      source: math
      regions: [typical, small, large, landmarks, whole-range, overflow-edge, subnormal]
      graph_sample: 1
    special-values:
      says: An infinity gives the limit, and NaN gives NaN.
      source: math
      regions: [special]
    gradient:
      says: The gradient is the derivative, wherever there is one, zero included.
      source: math
      check: gradient
      regions: [typical, small, large, whole-range, overflow-edge, special]
      graph_regions: [typical, small, large, special]
      sample: 1

  # For gammainc and gammaincc, which share an RFC.
  incomplete-gamma:
    values:
      says: It is the regularised integral, for a > 0 and x >= 0.
      source: math
      regions: [typical, moderate, whole-a, small-a, transition, large-a, whole-range]
      graph_sample: 1
    tails:
      says: A value close to zero keeps its relative accuracy.
      source: math
      regions: [tails]
    limits:
      says: At x = 0, and where one argument is infinite, it is the limit.
      source: math
      regions: [ends, infinite-a]
    nan:
      says: NaN gives NaN.
      source: math
      regions: [nan-a, nan-x]
      # NaN is outside the RFC's domain, so an error is a fair answer too.
      strict: true
    gradient:
      says: The gradient by x is the integrand over gamma(a), negated for the upper function.
      source: math
      check: gradient
      outputs: [x]
      regions: [typical, moderate, transition]
      sample: 1
    broadcast-gradient:
      says: The gradient of a broadcast x is summed back to its shape.
      source: review
      check: gradient
      via: broadcast
      outputs: [x]
      graph_sample: 0
    domain:
      says: A negative argument is refused.
      source: rfc
      section: 测试和验收的考量
      check: rejects
      calls: [{a: {values: [-1], shape: [5, 7]}}, {x: {values: [-1], shape: [5, 7]}}]
      graph_sample: 0
    broadcast:
      says: The two tensors broadcast, as they do in torch and SciPy.
      source: rfc
      section: 测试和验收的考量
      regions: [broadcast]
      accuracy: {contract: exact}
    mismatched-shapes:
      says: Shapes that do not broadcast are refused.
      source: rfc
      section: 测试和验收的考量
      check: rejects
      calls: [{a: [1, 2], x: [1, 2, 3]}]
