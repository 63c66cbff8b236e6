op: kron
summary: The Kronecker product.
follows: Paddle 3.3, paddle.kron
signature: kron(x, y, name=None)
family: formula
oracle: contractions:kron
tensors: [x, y]
dtypes: [float32, float64, complex64, complex128]
bindings:
  paddle: paddle.kron
  torch: torch.kron(x, y)
  jax: jax.numpy.kron(x, y)
  scipy: numpy.kron(x, y)
domain:
  shapes:
    - (m, n), (j, k)
    - (m), (j, k)
    - (..., m), (k)
    - (), (j, k)
regions:
  typical: {y: "pairs(normal(), normal())", dims: [{m: 2, n: 3, j: 4, k: 2}]}
