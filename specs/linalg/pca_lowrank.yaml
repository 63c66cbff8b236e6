op: pca_lowrank
summary: The first q singular values and vectors of a centred matrix, found in a random subspace.
rfc: 20230321_api_design_for_pca_lowrank.md
signature: pca_lowrank(x, q=None, center=True, niter=2, name=None)
call: (from_seed(0), as_svd(pca_lowrank(x, q, center, niter)))[1]
family: proposal
oracle: components:pca_lowrank
kind: array
tensors: [x]
factors: svd
outputs: {product: same, left-gram: same, right-gram: same, misplaced: int64}
dtypes: [float32, float64, complex64, complex128]
optional_dtypes: [complex64, complex128]
accuracy:
  contract: scaled
  budget: 32
  reason: An entry meets several reflections and rotations on each side, and each rounds a few times.
readings:
  - The RFC's sketch returns one matrix and takes all the singular values. We follow its list of parameters, and torch,
      to which it compares.
  - The result is an approximation unless the rank is at most q, so U S V' is judged only then. With niter = 0,
      q must have 3 to spare.
  - The sparse function of the same name is not checked. Paddle offers it only on CUDA.
bindings:
  paddle: {call: paddle.linalg.pca_lowrank, promised: paddle.pca_lowrank}
  torch: torch.pca_lowrank
domain:
  shapes: (..., m, n)
  arguments: {q: [2, 5], center: [false], niter: [0, 1, 4]}
  where: [1 <= m, 1 <= n, 0 <= q <= m, q <= n, niter >= 0]
  longest: {m: 257, n: 257}
  work: 5000
regions:
  typical: &samples {x: "pairs(low_rank(2), low_rank(1))", dims: [{batch: 2, m: 9, n: 7}]}
  shifted:
    x: "plus(low_rank(4), by_axis(-1, normal(3)))"
    center: [true, false]
    q: [5, null]
    dims: &both [{batch: 2, m: 9, n: 7}, {m: 7, n: 20}]
  graded: {x: "low_rank(5, eps**-0.25)", niter: [1, 8], dims: *both}
  full-rank:
    x: "pairs(normal(), normal())"
    center: [true, false]
    dims: [{batch: 2, m: 9, n: 4}, {m: 3, n: 8}, {m: 6, n: 6}, {m: 20, n: 12}]
  scaled: {<<: *samples, x: "each_scaled(low_rank(3), tiny**0.75, max**0.75)", dims: [{batch: 8, m: 9, n: 7}]}
  zeros: {<<: *samples, x: [choice(0), "low_rank(1) * by_line(choice(0, 1))"], center: false}
use: [common]
sources: {命名与参数设计: [signature]}
clauses:
  structure: {dtypes: [float32, float64]}
  values: {says: "U S V' gives the centred matrix back, U and V are orthonormal, and S falls.", source: math,
    regions: [typical, shifted, graded, full-rank, scaled, zeros], graph_regions: [typical], graph_sample: 1}
  illegal-arguments:
    says: "A q that is negative or above a side of x, and a negative niter, are refused."
    source: convention
    check: rejects
    calls: [{q: -1}, {q: 8}, {niter: -1}]
    graph_sample: 0
waivers: [{clause: dtypes, dtypes: [complex64, complex128], reason: nobody has promised complex numbers}]
