op: triangular_solve
summary: The solution of x out = y, reading one triangle of x.
follows: Paddle 3.3, paddle.linalg.triangular_solve
signature: triangular_solve(x, y, upper=True, transpose=False, unitriangular=False, name=None)
family: linear-algebra
oracle: linear_systems:triangular_solve
tensors: [x, y]
bindings:
  paddle: paddle.linalg.triangular_solve
  torch: torch.linalg.solve_triangular(x, y, upper=upper, unitriangular=unitriangular)
  tensorflow: tensorflow.linalg.triangular_solve(x, y, lower=not upper)
  jax: jax.scipy.linalg.solve_triangular(x, y, transpose, not upper, unitriangular)
  scipy: scipy.linalg.solve_triangular(x, y, transpose, not upper, unitriangular)
domain:
  shapes: "(..., n, n), (..., n, k) -> (..., n, k)"
  arguments: {upper: &both [true, false], transpose: *both, unitriangular: *both}
  independent: [..., k]
  values: [typical]
  longest: {n: 33, k: 33}
  work: 300
regions:
  typical: {x: dominant(), y: &right "pairs(normal(), normal())", dims: &small [{batch: 2, n: 3, k: 2}]}
  options: {x: dominant(), y: *right, upper: *both, transpose: *both, unitriangular: *both, dims: *small}
  many: {dims: [{batch: 128, n: 3, k: 2}]}
  graded: {x: "weak_pivot(dominant(), 8, 0.001 / eps**0.75)", y: *right, dims: *small}
  scaled: {x: "each_scaled(dominant(), tiny**0.125, max**0.125)", y: *right, dims: *small}
  large: {x: dominant(), y: *right, dims: [{batch: 1, n: 65, k: 3}]}
  pivoting: null
