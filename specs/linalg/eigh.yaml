op: eigh
summary: The eigenvalues and eigenvectors of a Hermitian matrix.
follows: Array API 2024.12, linear algebra extension, eigh
signature: eigh(x, UPLO='L', name=None)
family: factorisation
oracle: factorisations:eigh
factors: eigh
outputs: {product: same, gram: same, misplaced: int64}
bindings:
  paddle: paddle.linalg.eigh
  torch: torch.linalg.eigh(x, UPLO)
  tensorflow: tensorflow.linalg.eigh(x)
  jax: jax.numpy.linalg.eigh(x, UPLO, symmetrize_input=False)
  scipy: numpy.linalg.eigh(x, UPLO)
domain: {shapes: "(..., n, n)", arguments: {UPLO: [L, U]}, values: [typical], longest: {n: 129}, work: 300}
regions:
  typical: {x: "hermitian(2, 8, False)", dims: &small [{batch: 8, n: 3}]}
  many: {dims: [{batch: 128, n: 3}]}
  graded: {x: "hermitian(8, 1 / eps**2, False)", dims: [{batch: 8, n: 3}, {batch: 4, n: 8}]}
  scaled: {x: "each_scaled(hermitian(2, 8, False), tiny**0.75, max**0.75)", dims: *small}
  singular: {x: [choice(0), choice(1), "hermitian(1, 1, False)"], dims: *small}
  options: {x: "triangular(1, 9)", UPLO: [L, U], dims: *small}
  large: {x: "hermitian(2, 8, False)", dims: [{batch: 1, n: 65}]}
