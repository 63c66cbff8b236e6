op: matrix_rank
summary: How many singular values are past a threshold.
follows: Paddle 3.3, paddle.linalg.matrix_rank
signature: matrix_rank(x, tol=None, hermitian=False)
family: from-singular-values
oracle: singular_values:matrix_rank
outputs: {out: int64}
excludes:
  atol: &tol It is tol under another name.
  rtol: It is tol over the largest singular value.
  tol=tensor: A tensor stands for the numbers that it holds, which are checked as such.
bindings:
  paddle: paddle.linalg.matrix_rank(x, tol, hermitian)
  torch: torch.linalg.matrix_rank(x, atol=tol, hermitian=hermitian)
  scipy: numpy.linalg.matrix_rank(x, tol, hermitian)
domain:
  arguments: {tol: [null, 0.9]}
  values: [typical, singular]
regions:
  singular: {like: typical, x: [deficient(), low_rank(2), choice(0)], dims: [{batch: 8, m: 4, n: 5}]}
  options: {like: typical, x: "hermitian(2, 8, 0)", hermitian: true, tol: [null, 0.9], dims: [{batch: 8, m: 4, n: 4}]}
clauses:
  gradient: null
