op: cond
summary: The norm of a matrix times that of its inverse.
follows: Paddle 3.3, paddle.linalg.cond
signature: cond(x, p=None, name=None)
family: from-singular-values
oracle: singular_values:cond
outputs: {out: real}
bindings:
  paddle: paddle.linalg.cond
  torch: torch.linalg.cond(x, p)
  jax: jax.numpy.linalg.cond(x, p)
  scipy: numpy.linalg.cond(x, p)
domain:
  shapes: (..., n, n)
  arguments: {p: [null, fro, nuc, 1, -1, 2, -2, inf, -inf]}
  where: [n >= 1]
  longest: {n: 12}
regions:
  typical: {dims: [{batch: 2, n: 3}]}
  graded: {like: typical, dims: [{batch: 4, n: 5}]}
  scaled: {like: typical, dims: [{batch: 8, n: 3}]}
  large: {like: typical, dims: [{batch: 1, n: 33}]}
waivers:
  - {clause: meaningless-calls, reason: "the 2-norm has a meaning for a matrix that is not square"}
