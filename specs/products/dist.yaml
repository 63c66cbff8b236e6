op: dist
summary: The p-norm of x - y.
follows: Paddle 3.3, paddle.dist
signature: dist(x, y, p=2, name=None)
family: formula
oracle: contractions:dist
tensors: [x, y]
bindings:
  paddle: paddle.dist
  torch: torch.dist(x, y, p)
domain:
  shapes:
    - (m, n), (m, n)
    - (n), (n)
    - (k, m, n), (k, m, n)
  arguments: {p: [2, 1, 3, inf, -inf, 0]}
  where: [k >= 1, m >= 1, n >= 1]
  broadcast: [x, y]
regions:
  typical: {y: normal(), p: [2, 1.5], shapes: [[5, 7]]}
