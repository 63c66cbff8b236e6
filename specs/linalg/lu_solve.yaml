op: lu_solve
summary: Solves A X = B, given the LU factors of A and their pivots.
rfc: 20240919_api_design_for_lu_solve.md
signature: lu_solve(B, LU, pivots, trans='N', name=None)
kind: array
tensors: {B: same, LU: same, pivots: int32}
dtypes: [float32, float64, complex64, complex128]
oracle: triangular:lu_solve
accuracy:
  contract: scaled
  budget: 48
  reason: Substitution in n unknowns, here at most 24, is off by n roundings times the condition of
    the factors, and complex arithmetic at most doubles that.
readings:
  - The RFC gives LU the shape (*, m, n), and its code refuses m != n. We follow the code.
  - The pivots are those of paddle.linalg.lu, which are LAPACK's swaps, counted from 1.
  - The RFC's code refuses batches of unequal shape, so we ask nothing about broadcasting.
  - The RFC lists no dtypes, but promises real and complex input. We take LAPACK's four.
  - The RFC promises no backward pass.

bindings:
  paddle: paddle.linalg.lu_solve
  torch: torch.linalg.lu_solve(LU, pivots, B)
  tensorflow: {note: "its lu_solve takes a permutation, and not the pivots"}
  jax:
    call: jax.scipy.linalg.lu_solve((LU, jax.numpy.subtract(pivots, 1)), B, trans)
    values: &numbered {trans: {N: 0, T: 1, H: 2, C: 2}}
  scipy:
    call: scipy.linalg.lu_solve((LU, numpy.subtract(pivots, 1)), B, trans, check_finite=False)
    values: *numbered

domain:
  shapes: (..., n, k), (..., n, n), (..., n) -> (..., n, k)
  arguments: {trans: [N, T, H]}
  where: 1 <= pivots <= n
  independent: [..., k]
  longest: {n: 65}
  work: 2000
regions:
  typical: &system {B: "pairs(uniform(-9, 9), uniform(-9, 9))", LU: "lu_factors(1, 2)", pivots: row_swaps(),
      shapes: [{B: [5, 4, 3], LU: [5, 4, 4], pivots: [5, 4]}]}
  transposed: {<<: *system, trans: T}
  adjoint: {<<: *system, trans: H}
  lapack-adjoint: {<<: *system, trans: C}
  ill-conditioned:
    <<: *system
    LU: ["lu_factors(10, 1 / eps)", "weak_pivot(lu_factors(1, 2), 10, 1 / eps)"]
    repeat: 2
  scaled: {<<: *system, LU: ["lu_factors(1, 2)", "lu_factors(sqrt(max) / 99, sqrt(max))"],
      B: "line_scaled(uniform(-1, 1), sqrt(tiny), max**0.4)"}
  sizes: {<<: *system, shapes: [{B: [24, 1], LU: [24, 24], pivots: [24]},
      {B: [2, 1, 1, 2], LU: [2, 1, 1, 1], pivots: [2, 1, 1]}], dtypes: &few [float32, float64]}
  bad-member: {<<: *system, LU: ["one_bad(lu_factors(1, 2), 0)", "lu_factors(1, 2)"],
      B: ["uniform(-9, 9)", "sprinkle(uniform(-9, 9), choice(nan), 0)"]}
  empty: {<<: *system, shapes: [{B: [0, 4, 3], LU: [0, 4, 4], pivots: [0, 4]}, {B: [4, 0], LU: [4, 4], pivots: [4]}],
      dtypes: *few}
  few: {B: "pairs(uniform(-9, 9), uniform(-9, 9))", LU: "lu_factors(1, 2)", pivots: row_swaps(),
    shapes: [{B: [3, 1], LU: [3, 3], pivots: [3]}]}

use: [common, method]
sources:
  API 函数定义: [signature, transposed, adjoint]
  参数说明: [dtypes]
  返回值: [output]
  Tensor 方法支持: [method]
  关键代码示例: [illegal-values, illegal-types]
clauses:
  values:
    says: It solves P L U X = B for each member of the batch, as accurately as the factors allow.
    source: math
    regions: [typical, ill-conditioned, scaled, sizes]
    graph_regions: [typical, ill-conditioned]
    graph_sample: 1
  transposed: {says: With trans 'T' it solves the transposed system., regions: [transposed], graph_sample: 0}
  adjoint: {says: With trans 'H' it solves the conjugate transposed system., regions: [adjoint], graph_sample: 0}
  lapack-adjoint: {says: "Paddle's manual, like LAPACK, calls that 'C'.", source: convention,
      regions: [lapack-adjoint], optional: true, graph_sample: 0}
  independence: {says: A NaN shows in its own solution; neither it nor a singular matrix harms the rest of the batch.,
      source: math, regions: [bad-member], graph_sample: 0}
  empty: {says: "No systems, or no right-hand sides, give an empty result.", source: review, regions: [empty],
      graph_sample: 1}
  illegal-values:
    says: An unknown trans, batches of unequal shape, and an LU that is not square are refused.
    check: rejects
    calls: [{trans: X}, {B: {shape: [2, 4, 3]}}, {LU: {shape: [5, 4, 3]}}, {B: 1.0}]
    raises: [ValueError]
    graph_sample: 0
  illegal-types:
    says: Inputs that are no tensors, and a B of another dtype than LU, are refused.
    check: rejects
    calls: [{B: {python: [[1.0]]}}, {LU: {python: [[1.0]]}}, {pivots: {python: [1]}},
      {B: {shape: [5, 4, 3], dtype: int32}}]
    raises: [TypeError]
    graph_sample: 0
  gradient: {says: "A gradient, if there is one, is the derivative.", source: math, check: gradient,
    optional: true, regions: [few], graph_sample: 0, outputs: [B, LU]}
