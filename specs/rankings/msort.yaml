op: msort
summary: x sorted along its first axis.
follows: Paddle 3.3, paddle.msort
signature: msort(x)
family: formula
oracle: rankings:msort
bindings:
  paddle: paddle.msort
  torch: torch.msort(x)
domain:
  shapes:
    - (m)
    - (m, n)
    - (m, n, k)
regions:
  typical: {shapes: [[7, 5]]}
clauses:
  special-values: {says: NaN counts as the largest., source: convention}
  structure-gradient: {optional: true}
