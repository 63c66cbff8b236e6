op: inner
summary: The sums of products of each line of x with each of y.
follows: Paddle 3.3, paddle.inner
signature: inner(x, y, name=None)
family: formula
oracle: contractions:inner
tensors: [x, y]
dtypes: [float32, float64, complex64, complex128]
bindings:
  paddle: paddle.inner
  torch: torch.inner(x, y)
  jax: jax.numpy.inner(x, y)
  scipy: numpy.inner(x, y)
domain:
  shapes:
    - (..., k), (n, k)
    - (k), (k)
    - (m, k), (j, n, k)
regions:
  typical: {y: "pairs(normal(), normal())", shapes: [{x: [5, 7], y: [4, 7]}]}
