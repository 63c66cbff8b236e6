op: ormqr
summary: y times a square matrix Q that is given by its Householder reflectors, from either side.
rfc: 20240326_api_design_for_ormqr.md
signature: ormqr(x, tau, y, left=True, transpose=False, name=None)
family: proposal
oracle: reflectors:ormqr
kind: array
tensors: [x, tau, y]
dtypes: [float32, float64, complex64, complex128]
accuracy:
  contract: scaled
  budget: 64
  reason: Applying a reflector of length r is off by at most about 2 (r + 3) roundings of the norm,
    and these add up. Here are at most 4 reflectors, of lengths 6 down to 3.
readings:
  - The RFC's signature misspells ormqr as orqmr. Review renamed its parameters input and other to x and y.
  - Q is square however few the reflectors are, as the RFC's shapes say.
  - The RFC promises no backward pass.
bindings:
  paddle: paddle.linalg.ormqr
  torch: torch.ormqr(x, tau, y, left, transpose)
domain:
  shapes:
    - (..., r, r), (..., r), (..., r, n) -> (..., r, n)
    - (..., r, r), (..., r), (..., n, r) -> (..., n, r) with left=False
    - (..., r, k), (..., k), (..., r, n) -> (..., r, n)
    - (..., r, k), (..., k), (..., n, r) -> (..., n, r) with left=False
  arguments: {transpose: [false, true]}
  where: r >= k
  independent: [..., n]
  longest: {...: 17, r: 17, k: 17}  # Paddle loops over the batch in Python, and a graph unrolls that
  work: 600
regions:
  typical: &square
    x: &entries "pairs(uniform(-1, 1), uniform(-1, 1))"
    tau: reflector_scales(x)
    y: *entries
    shapes: [{x: [2, 3, 3], tau: [2, 3], y: [2, 3, 2]}]
  options: &options
    <<: *square
    left: [true, false]
    transpose: [false, true]
    shapes: [{x: [4, 4], tau: [4], y: [4, 4]}, {x: [2, 3, 3], tau: [2, 3], y: [2, 3, 3]}]
  tall: {<<: *options, shapes: [{x: [6, 4], tau: [4], y: [6, 6]}]}
  wide: {<<: *options, shapes: [{x: [3, 5], tau: [3], y: [3, 3]}]}
  scaled:
    <<: *square
    x: ["signed(log(tiny**0.4, 0.1))", "signed(log(10, max**0.2))"]
    y: ["signed(log(tiny**0.4, 1e-7))", "signed(log(1e7, max**0.4))"]
  any-tau:
    <<: *square
    x: "sprinkle(uniform(-1, 1), choice(0), 0.3)"
    tau: ["pairs(uniform(-2, 2), uniform(-2, 2))", choice(0)]
  bad-member: {<<: *square, y: ["sprinkle(normal(), choice(nan), 0)", "sprinkle(normal(), choice(inf), 0)"]}
  bad-reflector:
    <<: *square
    x: ["sprinkle(uniform(-1, 1), choice(nan), 0)", "sprinkle(uniform(-1, 1), choice(inf), 0)"]
    tau: "uniform(1, 2)"
  few: {<<: *square, shapes: [{x: [2, 2], tau: [2], y: [2, 1]}]}
use: [common, method]
sources: {命名与参数设计: [signature], 功能目标: [method], 测试和验收的考量: [dtypes, graph]}
clauses:
  values:
    says: "It is Q y, or y Q unless left, with the conjugate transpose of Q if transpose."
    source: math
    regions: [typical, options, scaled, any-tau, bad-member, bad-reflector]
    graph_regions: [typical, options]
    graph_sample: 1
  rectangular: {says: So it is when x is not square., source: math, regions: [tall, wide], graph_sample: 0}
  gradient:
    says: "A gradient, if there is one, is the derivative."
    source: math
    check: gradient
    optional: true
    regions: [few]
    graph_sample: 0
