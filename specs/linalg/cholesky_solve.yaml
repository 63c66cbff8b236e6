op: cholesky_solve
summary: The solution of A out = x, where y is the Cholesky factor of A.
rfc: 20220329_design_for_cholesky_solve.md
signature: cholesky_solve(x, y, upper=False, name=None)
family: proposal
oracle: triangular:cholesky_solve
kind: array
tensors: [x, y]
dtypes: [float32, float64]
accuracy:
  contract: scaled
  budget: 32
  reason: Each of two substitutions in n unknowns, here at most 16,
    is off by n roundings times the condition of the factor.
readings:
  - The RFC says that upper describes x. It describes the factor, y.
  - The RFC's example takes the factor from SciPy's cho_factor,
      which leaves rubbish in the other triangle. So that is not read, and the gradient by it is left open.
  - Its parameters have at most 3 axes, but its kernel broadcasts any batches, and so do we.
bindings:
  paddle: paddle.linalg.cholesky_solve
  torch: torch.cholesky_solve(x, y, upper)
  scipy: scipy.linalg.cho_solve((y, not upper), x)
domain:
  shapes:
    - "(..., n, k), (..., n, n) -> (..., n, k)"
    - "(..., n, k), (n, n) -> (..., n, k)"
    - "(n, k), (..., n, n) -> (..., n, k)"
  arguments: {upper: [false, true]}
  independent: [..., k]
  longest: {n: 33}
  work: 2000
regions:
  typical: &system
    upper: [false, true]
    x: normal()
    y: "cholesky_factor(1, 2, upper)"
    dims: [{batch: 2, n: 3, k: 2}]
  graded:
    <<: *system
    y: ["cholesky_factor(10, eps**-0.4, upper)", "weak_pivot(cholesky_factor(1, 2, upper), 10, 1e-5 / eps)"]
    dims: [{batch: 6, n: 4, k: 2}]
  scaled:
    <<: *system
    x: "each_scaled(normal(), tiny**0.4, max**0.4)"
    y: "each_scaled(cholesky_factor(1, 2, upper), tiny**0.2, max**0.2)"
    dims: [{batch: 8, n: 3, k: 2}]
  sizes: {<<: *system, x: "sprinkle(normal(), choice(0))", dims: [{n: 1, k: 1}, {n: 16, k: 3}]}
  broadcast: {upper: [false, true], x: normal(), y: "cholesky_factor(1, 2, upper)",
    shapes: [{x: [2, 1, 3, 2], y: [4, 3, 3]}, {x: [2, 3, 2], y: [1, 3, 3]}, {x: [1, 3, 2], y: [2, 2, 3, 3]}]}
  full: {<<: *system, y: dominant()}
  bad-member:
    <<: *system
    x: ["sprinkle(normal(), choice(nan), 0)", "sprinkle(normal(), choice(inf), 0)"]
    dims: [{batch: 4, n: 3, k: 2}]
use: [common, method]
sources: {命名与参数设计: [signature], 测试和验收的考量: [dtypes, graph, one-triangle, illegal-arguments]}
clauses:
  values:
    says: "It solves y y' out = x, or y' y out = x if upper, as accurately as the factor allows."
    source: math
    regions: [typical, graded, scaled, sizes, broadcast, bad-member]
    graph_regions: [typical, broadcast]
    graph_sample: 1
  one-triangle: {says: It reads only the factor's own triangle., regions: [full], graph_sample: 0}
  gradient: {says: The gradients by x and by the factor's triangle are the derivatives., source: math, check: gradient,
    regions: [typical, sizes, broadcast], graph_regions: [typical], graph_sample: 1}
  illegal-arguments:
    says: Fewer than 2 axes, a factor that is not square, and integers are refused.
    check: rejects
    calls:
      - {x: {shape: [3]}}
      - {y: {shape: [3]}}
      - {y: {shape: [2, 3, 2]}}
      - {x: {shape: [1, 1], dtype: int32}, y: {shape: [1, 1], dtype: int32}}
    graph_sample: 0
