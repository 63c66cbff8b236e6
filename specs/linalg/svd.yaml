op: svd
summary: The singular values, between two sets of orthonormal vectors.
follows: Array API 2024.12, linear algebra extension, svd
signature: svd(x, full_matrices=False, name=None)
family: factorisation
oracle: factorisations:svd
factors: svd
outputs: {product: same, left-gram: same, right-gram: same, misplaced: int64}
bindings:
  paddle: paddle.linalg.svd
  torch: torch.linalg.svd(x, full_matrices)
  jax: jax.numpy.linalg.svd(x, full_matrices)
  scipy: numpy.linalg.svd(x, full_matrices)
domain:
  shapes: "(..., m, n)"
  arguments: {full_matrices: [false, true]}
  values: [typical]
  longest: {m: 129, n: 129}
  work: 9000
