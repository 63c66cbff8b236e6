op: eigvalsh
summary: The eigenvalues of the Hermitian matrix that has one triangle of x, from the least on.
follows: Paddle 3.3, paddle.linalg.eigvalsh
signature: eigvalsh(x, UPLO='L', name=None)
family: from-singular-values
oracle: singular_values:eigvalsh
outputs: {out: real}
bindings:
  paddle: paddle.linalg.eigvalsh
  torch: torch.linalg.eigvalsh(x, UPLO)
  scipy: numpy.linalg.eigvalsh(x, UPLO)
domain:
  shapes: (..., n, n)
  arguments: {UPLO: [L, U]}
  where: [n >= 1]
  longest: {n: 12}
regions:
  typical: {dims: [{batch: 2, n: 3}]}
  graded: {like: typical, dims: [{batch: 4, n: 5}]}
  scaled: {like: typical, dims: [{batch: 8, n: 3}]}
  large: {like: typical, dims: [{batch: 1, n: 33}]}
clauses:
  gradient: null
