op: pinv
summary: The pseudo-inverse.
follows: Paddle 3.3, paddle.linalg.pinv
signature: pinv(x, rcond=1e-15, hermitian=False, name=None)
family: from-singular-values
oracle: singular_values:pinv
readings:
  - Nothing is promised of a matrix so near to a lower rank that a singular value may be cut off.
excludes:
  rcond=tensor: A tensor stands for the numbers that it holds, which are checked as such.
bindings:
  paddle: paddle.linalg.pinv
  torch: torch.linalg.pinv(x, rcond, hermitian)
  scipy: numpy.linalg.pinv(x, rcond, hermitian)
regions:
  options: {like: typical, x: "hermitian(2, 8, 0)", hermitian: true, rcond: 1.0e-5, dims: [{batch: 8, m: 4,
    n: 4}, {batch: 12, m: 5, n: 5}]}
clauses:
  gradient: {regions: [typical]}
