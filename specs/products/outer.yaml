op: outer
summary: Each element of x times each of y.
follows: Paddle 3.3, paddle.outer
signature: outer(x, y, name=None)
family: formula
oracle: contractions:outer
tensors: [x, y]
dtypes: [float32, float64, complex64, complex128]
bindings:
  paddle: paddle.outer
  torch: torch.outer(x, y)
  jax: jax.numpy.outer(x, y)
domain:
  shapes: (m), (n) -> (m, n)
regions:
  typical: {y: "pairs(normal(), normal())", dims: [{m: 5, n: 7}]}
