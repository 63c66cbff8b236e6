op: tensordot
summary: The sums of products over some axes of each.
follows: Paddle 3.3, paddle.tensordot
signature: tensordot(x, y, axes=2, name=None)
family: formula
oracle: contractions:tensordot
tensors: [x, y]
dtypes: [float32, float64, complex64, complex128]
excludes:
  axes=tensor: A tensor stands for the numbers that it holds, which are checked as such.
bindings:
  paddle: paddle.tensordot
  torch: torch.tensordot(x, y, axes)
  tensorflow: tensorflow.tensordot(x, y, axes)
  jax: jax.numpy.tensordot(x, y, axes)
  scipy: numpy.tensordot(x, y, axes)
domain:
  shapes:
    - (m, i, j), (i, j, n)
    - (..., k), (k, n) with axes=1
    - (m), (n) with axes=0
    - (i, m, j), (j, n, i) with axes=[[0, 2], [2, 0]]
regions:
  typical: {y: "pairs(normal(), normal())", dims: [{m: 5, i: 3, j: 4, n: 6}]}
