op: multi_dot
summary: The product of several matrices, in the cheapest order.
follows: Paddle 3.3, paddle.linalg.multi_dot
declares: multi_dot(x, name=None)
signature: multi_dot(a, b, c)
call: multi_dot([a, b, c])
family: formula
oracle: contractions:multi_dot
tensors: [a, b, c]
bindings:
  paddle: paddle.linalg.multi_dot
  torch: torch.linalg.multi_dot
  jax: jax.numpy.linalg.multi_dot
domain:
  shapes:
    - (m, i), (i, j), (j, n)
    - (i), (i, j), (j, n)
    - (m, i), (i, j), (j)
regions:
  typical: {b: normal(), c: normal(), dims: [{m: 6, i: 9, j: 3, n: 5}, {m: 2, i: 3, j: 9, n: 5}]}
  special: null
clauses:
  structure: {}
