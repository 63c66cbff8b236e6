op: lstsq
summary: The least solution with the least residual.
follows: Paddle 3.3, paddle.linalg.lstsq
signature: lstsq(x, y, driver=None)
family: from-singular-values
oracle: singular_values:lstsq
tensors: [x, y]
readings:
  - Only the solution is judged, and nothing is promised of a matrix that is near to a lower rank.
excludes:
  rcond: It matters only near a lower rank.
bindings:
  paddle: paddle.linalg.lstsq(x, y, driver=driver)[0]
  torch: torch.linalg.lstsq(x, y, driver=driver)[0].clone()
domain:
  shapes: (..., m, n), (..., m, k)
  arguments: {driver: [null, gels, gelsy, gelsd, gelss]}
regions:
  typical: {y: "pairs(normal(), normal())", dims: [{batch: 2, m: 4, n: 3, k: 2}]}
  graded: {like: typical, dims: [{batch: 4, m: 6, n: 4, k: 2}]}
  scaled: {like: typical, dims: [{batch: 8, m: 4, n: 3, k: 1}]}
  large: {like: typical, dims: [{batch: 1, m: 40, n: 33, k: 2}]}
clauses:
  gradient: null
