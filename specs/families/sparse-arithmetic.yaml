# An elementwise operator of two sparse tensors of one shape and layout.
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
  dense-axes-gradient: {says: So it may for the gradient., source: rfc, section: 测试和验收的考量, check: gradient, passes: reverse, regions: [hybrid]}
