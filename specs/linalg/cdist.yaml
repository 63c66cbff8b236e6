op: cdist
summary: The p-norm distance from each row of x to each row of y.
rfc: 20220316_api_design_for_cdist.md
signature: cdist(x, y, p=2.0, compute_mode='use_mm_for_euclid_dist_if_necessary')
kind: array
tensors: [x, y]
outputs: {out: real}
dtypes: [float32, float64, complex64, complex128]
optional_dtypes: [complex64, complex128]
oracle: distances:cdist
accuracy:
  contract: ulp
  budget: 16
  reason: Nothing cancels after the differences. Three powers and their sum cost 5 roundings, which
    the root doubles at p = 1/2; the root itself, and rounding 1/p, cost a few more.
readings:
  - The RFC asks for a matrix product above 25 rows. That cannot resolve points that are close
    together, so its loss there is shown but gates only under --strict.
  - For p <= 1 there is no derivative where a coordinate agrees, and the RFC asks only for no NaN.
    We take 0, the one value that respects the symmetry.

bindings:
  paddle: paddle.cdist
  torch: torch.cdist
  scipy: scipy.spatial.distance.cdist(x, y, 'minkowski', p=p)

domain:
  shapes: (..., m, d), (..., n, d) -> (..., m, n)
  arguments: {compute_mode: [use_mm_for_euclid_dist, donot_use_mm_for_euclid_dist]}
  where: p >= 0
  independent: [..., m, n]
  values: [many-apart, modes, orders, order-zero]  # the product may lose digits on the others
  work: 10000
regions:
  typical: {x: &points "pairs(uniform(-9, 9), uniform(-9, 9))", y: *points, shapes: &few [{x: [5, 3], y: [4, 3]}]}
  orders: {x: *points, y: *points, p: [3.0, 0.5, 1.0, 1.5, inf], shapes: *few}
  close: {x: *points, y: ["lines_near(x, eps, 0.1)", "lines_near(x, tiny, tiny)"], p: [2.0, 1.0, inf], shapes: *few}
  inexact-order: {x: *points, y: *points, p: [0.7, 2.3], shapes: *few}
  order-zero: {x: "integers(0, 2)", y: "integers(0, 2)", p: 0.0, shapes: *few}
  extreme:
    x: "line_scaled(uniform(-1, 1), tiny / eps, max / 4)"
    y: "lines_near(x, 0.1, 0.5)"
    shapes: *few
    repeat: 3
  high-order: {x: "log(0.01, 99)", y: "lines_near(x, 0.1, 0.5)", p: [32.0, 256.0], shapes: *few}
  special:
    x: "sprinkle(uniform(-9, 9), choice(nan, inf, -inf), 0.2)"
    y: "sprinkle(uniform(-9, 9), choice(inf))"
    p: [2.0, 1.0, 4.0, inf]
    shapes: *few
    repeat: 2
  many-apart:
    x: &here "pairs(uniform(1, 9), uniform(1, 9))"
    y: &there "-pairs(uniform(1, 9), uniform(1, 9))"
    shapes: [{x: [26, 3], y: [4, 3]}, {x: [2, 4, 3], y: [2, 26, 3]}]
  modes:
    x: *here
    y: *there
    p: [2.0, 4.0]
    compute_mode: [use_mm_for_euclid_dist, donot_use_mm_for_euclid_dist]
    shapes: *few
  close-up-to-25: {x: *points, y: "lines_near(x, eps, 0.1)", shapes: [[25, 3]]}
  close-without-product:
    x: *points
    y: "lines_near(x, eps, 0.1)"
    compute_mode: donot_use_mm_for_euclid_dist
    shapes: &many [{x: [26, 3], y: [4, 3]}]
  close-by-product: {x: *points, y: "lines_near(x, eps, 0.1)", shapes: *many}
  batches: {x: *points, y: *points, p: [2.0, 1.0], shapes: [{x: [2, 1, 4, 3], y: [2, 1, 5, 3]}]}
  empty:
    x: *points
    y: *points
    shapes: [{x: [0, 3], y: [4, 3]}, {x: [5, 0], y: [4, 0]}, {x: [2, 5, 3], y: [2, 0, 3]}, {x: [0, 5, 3], y: [0, 4, 3]}]
  ties: {x: "integers(0, 2)", y: "integers(0, 2)", p: [0.5, 0.25], shapes: *few}
  coinciding: {x: *points, y: "lines_near(x, tiny, tiny)", p: [2.0, 1.0, 3.0], shapes: *few}

use: [common, method, distances]
sources:
  命名与参数设计: [signature, output, order-zero, compute-mode, batches]
  convention: [dtypes]
  测试和验收的考量: [empty, gradient-below-one, illegal-arguments]
clauses:
  structure: &real {dtypes: [float32, float64]}
  structure-gradient: *real
  second-derivative: *real
  forward-twice: *real
  any-order: *real
  order-zero: *real
  no-overflow: *real
  special-values: *real
  compute-mode:
    says: The matrix product is used only for p = 2, above 25 rows or on request, and is right for points far apart.
    regions: [many-apart, modes, close-up-to-25, close-without-product]
    graph_regions: [many-apart]
    graph_sample: 1
  close-by-product:
    says: Close points keep their digits above 25 rows too.
    source: math
    regions: [close-by-product]
    <<: *real
    strict: true
    graph_sample: 0
  batches: {says: Leading axes are a batch., regions: [batches], graph_sample: 1}
  empty: {says: Empty input gives a result of the right shape., regions: [empty], graph_sample: 1, <<: *real}
  gradient:
    <<: *real
    says: Each distance pulls its two rows by sign(d) (|d| / distance)^(p - 1).
    source: math
    check: gradient
    regions: [typical, orders, batches, many-apart]
    graph_regions: [typical]
    accuracy: &summed
      contract: scaled
      budget: 64
      reason: "A term doubles the distance's 16 roundings at p = 3, and up to 26 are added."
  gradient-below-one: {says: For p < 1 the gradient holds no NaN., check: gradient, regions: [ties], accuracy: *summed,
      graph_sample: 1, <<: *real}
  gradient-at-zero:
    says: A distance of zero pulls neither row.
    source: convention
    check: gradient
    regions: [coinciding]
    <<: *real
    accuracy: *summed
    graph_sample: 0
  illegal-arguments:
    says: A negative p, an unknown mode, an input with fewer than 2 axes, and rows of unequal length are refused.
    check: rejects
    calls: [{p: -1.0}, {compute_mode: fastest}, {x: {shape: [3]}}, {x: 1.0}, {x: {shape: [5, 1]}}]
    graph_sample: 0
waivers: [{clause: dtypes, dtypes: [complex64, complex128], reason: nobody has promised complex numbers}]
