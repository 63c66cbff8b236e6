op: matrix_norm
summary: Frobenius's norm, or the largest or least sum of a row or a column.
follows: Paddle 3.3, paddle.linalg.matrix_norm
signature: matrix_norm(x, p='fro', axis=[-2, -1], keepdim=False, name=None)
family: formula
oracle: contractions:matrix_norm
excludes:
  p=nuc: It is the sum of svdvals, which has a spec.
  axis=number: It is a short form of what is checked.
  complex64: &other-dtype Its oracle is written for real numbers.
  complex128: *other-dtype
bindings:
  paddle: paddle.linalg.matrix_norm
  torch: torch.linalg.matrix_norm(x, p, axis, keepdim)
domain:
  shapes: (..., m, n)
  arguments: {p: [fro, 1, -1, inf, -inf], axis: [[-2, -1], [1, 0]], keepdim: [false, true]}
  where: [m >= 1, n >= 1]
regions:
  typical: {p: [fro, 1], shapes: [[19, 4, 5]]}
