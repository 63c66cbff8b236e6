op: diff
summary: The differences of neighbours along an axis, n times over.
follows: Paddle 3.3, paddle.diff
signature: diff(x, n=1, axis=-1, prepend=None, append=None, name=None)
family: formula
oracle: contractions:diff
tensors: [x, prepend, append]
dtypes: [float32, float64, complex64, complex128]
bindings:
  paddle: paddle.diff
  torch: torch.diff(x, n, axis, prepend=prepend, append=append)
  jax: jax.numpy.diff(x, n, axis, prepend=prepend, append=append)
domain:
  shapes: (...), (... along j), (... along k)
  arguments: {n: [1, 2], axis: axis(x)}
  where: [rank >= 1, length >= 3, j >= 1, k >= 1]
regions:
  typical: {prepend: "pairs(normal(), normal())", append: "pairs(normal(), normal())", n: [1, 3], shapes: [{x: [5, 7],
    prepend: [5, 2], append: [5, 1]}]}
