op: solve
summary: The solution of x out = y.
follows: Array API 2024.12, linear algebra extension, solve
signature: solve(x, y, name=None)
family: linear-algebra
oracle: linear_systems:solve
tensors: [x, y]
bindings:
  paddle: paddle.linalg.solve
  torch: torch.linalg.solve(x, y)
  tensorflow: tensorflow.linalg.solve(x, y)
  jax: jax.numpy.linalg.solve(x, y)
  scipy: numpy.linalg.solve(x, y)
domain:
  shapes: "(..., n, n), (..., n, k) -> (..., n, k)"
  independent: [..., k]
  values: [typical]
  longest: {n: 33, k: 33}
  work: 300
regions:
  typical: {y: &right "pairs(normal(), normal())", dims: &small [{batch: 2, n: 3, k: 2}]}
  many: {dims: [{batch: 128, n: 3, k: 2}]}
  graded: {y: *right, dims: [{batch: 8, n: 3, k: 2}, {batch: 4, n: 8, k: 1}]}
  pivoting: {y: *right, dims: *small}
  scaled: {y: *right, dims: *small}
  large: {y: *right, dims: [{batch: 1, n: 65, k: 3}]}
  options: {x: "conditioned(2, 8)", y: *right, shapes: [{x: [5, 5], y: [5]}]}
parts:
  from_the_right:
    like: option
    signature: solve_from_the_right(x, y)
    oracle: linear_systems:solve_from_the_right
    dtypes: [float32, complex128]
    bindings: {paddle: "paddle.linalg.solve(x, y, False)", torch: "torch.linalg.solve(x, y, left=False)"}
    domain: {shapes: "(..., n, n), (..., k, n) -> (..., k, n)"}
    regions: {typical: {dims: [{batch: 2, n: 3, k: 2}, {n: 3, k: 3}], repeat: 1}}
    clauses: {values: {says: With left false it solves out x = y.}}
