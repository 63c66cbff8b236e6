# For trapezoid and cumulative_trapezoid, whose RFCs promise the same things.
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
