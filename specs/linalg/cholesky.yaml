op: cholesky
summary: The triangular factor of a positive definite matrix.
follows: Array API 2024.12, linear algebra extension, cholesky
signature: cholesky(x, upper=False, name=None)
family: linear-algebra
oracle: linear_systems:cholesky
bindings:
  paddle: paddle.linalg.cholesky
  torch: torch.linalg.cholesky(x, upper=upper)
  tensorflow: tensorflow.linalg.cholesky(x)
  jax: jax.numpy.linalg.cholesky(x, upper=upper)
  scipy: numpy.linalg.cholesky(x, upper=upper)
domain: {shapes: "(..., n, n)", arguments: {upper: [false, true]}, values: [typical], longest: {n: 33}, work: 140}
regions:
  typical: {x: "hermitian(2, 8)", upper: [false, true]}
  graded: {x: "hermitian(8, 0.001 / eps**0.75)"}
  scaled: {x: "each_scaled(hermitian(2, 8), tiny**0.5, max**0.5)"}
  large: {x: "hermitian(2, 8)"}
  pivoting: null
clauses:  # a complex derivative is not unique, since x must stay Hermitian
  gradient: &real {dtypes: [float32, float64]}
  structure-gradient: *real
  every-gradient: *real
  forward-mode: *real
  second-derivative: *real
  forward-twice: *real
