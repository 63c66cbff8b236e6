op: kthvalue
summary: The kth least of each line, and its place. Among equals, any will do.
follows: Paddle 3.3, paddle.kthvalue
signature: kthvalue(x, k, axis=None, keepdim=False, name=None)
family: formula
oracle: rankings:kthvalue
outputs: {values: same, indices: int64}
bindings:
  paddle: paddle.kthvalue
  torch: torch.kthvalue(x, k, dim=axis, keepdim=keepdim)
domain:
  arguments: {k: [1, 2, 7], axis: axis(x), keepdim: [false, true]}
  where: [rank >= 1, length >= k]
  none_means: {axis: -1}
regions:
  typical: {k: [3, 67], shapes: [[5, 67]]}
  ties: {like: typical, x: "integers(0, 3)"}
clauses:
  special-values: {says: NaN counts as the largest., source: convention}
