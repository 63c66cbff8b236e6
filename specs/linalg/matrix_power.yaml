op: matrix_power
summary: A matrix times itself n times, or its inverse so for a negative n.
follows: Array API 2024.12, linear algebra extension, matrix_power
signature: matrix_power(x, n, name=None)
family: linear-algebra
oracle: linear_systems:matrix_power
bindings:
  paddle: paddle.linalg.matrix_power
  torch: torch.linalg.matrix_power(x, n)
  jax: jax.numpy.linalg.matrix_power(x, n)
  scipy: numpy.linalg.matrix_power(x, n)
domain: {shapes: "(..., k, k)", arguments: {n: [0, 1, 2, 3, 5, -1, -2]}, values: [typical], longest: {k: 17}, work: 140}
regions:
  typical: {n: [3, -2], dims: [{batch: 2, k: 3}]}
  options: {x: "conditioned(1, 3)", n: [0, 1, 2, 4, 6, 7, 13, -1, -2, -5], dims: &small [{batch: 8, k: 3}]}
  many: {dims: [{batch: 128, k: 3}]}
  graded: {n: [2, -1], dims: *small}
  pivoting: {n: -1, dims: *small}
  scaled: {n: [3, -2], dims: *small}
  large: {n: 2, dims: [{batch: 1, k: 65}]}
