op: eig
summary: The eigenvalues, and vectors of length 1.
follows: Paddle 3.3, paddle.linalg.eig
signature: eig(x, name=None)
family: factorisation
oracle: factorisations:eig
outputs: {product: complex, lengths: real}
factors: eig
bindings:
  paddle: paddle.linalg.eig
  torch: torch.linalg.eig(x)
  jax: jax.numpy.linalg.eig(x)
  scipy: numpy.linalg.eig(x)
domain:
  shapes: (..., n, n)
  longest: {n: 65}
regions:
  typical: {dims: [{batch: 8, n: 3}]}
  many: {dims: [{batch: 128, n: 3}]}
  graded: {x: "hermitian(8, 1e6, 0)", dims: [{batch: 4, n: 8}]}
  scaled: {dims: [{batch: 8, n: 3}]}
  singular: null
  large: {dims: [{batch: 1, n: 65}]}
clauses:
  values: {says: "The factors give the matrix back, and the vectors have length 1."}
