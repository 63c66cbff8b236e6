op: cov
summary: The covariances of some variables.
follows: Paddle 3.3, paddle.linalg.cov
signature: cov(x, rowvar=True, ddof=True, fweights=None, aweights=None, name=None)
family: formula
oracle: contractions:cov
tensors: {x: same, fweights: int64, aweights: same}
bindings:
  paddle: paddle.linalg.cov
  torch:
    call: torch.cov(x, correction=ddof, fweights=fweights, aweights=aweights)
    values: {ddof: {true: 1, false: 0}}
domain:
  shapes:
    - (v, n), (n), (n)
    - (n, v), (n), (n) with rowvar=False
  arguments: {ddof: [true, false]}
  where: [v >= 2, n >= 3, fweights >= 1, aweights > 0]
  longest: {v: 65}
regions:
  typical: {fweights: "integers(1, 4)", aweights: "uniform(0.5, 2)", dims: [{v: 5, n: 19}]}
  options: {like: typical, x: "normal(100, 1)"}
  special: {like: typical, x: "some_lines(normal(), sprinkle(normal(), choice(nan, inf)))"}
clauses:
  gradient: {outputs: [x]}
