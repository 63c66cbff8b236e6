# For quantile and nanquantile. Comes after `reduction`.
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
