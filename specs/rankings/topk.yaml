op: topk
summary: The k largest or least of each line, and their places. Among equals, any will do.
follows: Paddle 3.3, paddle.topk
signature: topk(x, k, axis=None, largest=True, sorted=True, name=None)
family: formula
oracle: rankings:topk
outputs: {values: same, indices: int64}
dtypes: [float32, float64, bfloat16, int32]
excludes:
  k=tensor: A tensor stands for the numbers that it holds, which are checked as such.
bindings:
  paddle: paddle.topk
  torch: torch.topk(x, k, dim=axis, largest=largest, sorted=sorted)
domain:
  arguments: {k: [1, 2, 7, 33], axis: axis(x), largest: [true, false], sorted: [true, false]}
  where: [rank >= 1, length >= k]
  none_means: {axis: -1}
regions:
  typical: {x: "normal(0, 99)", k: 3, largest: [true, false], shapes: [[5, 67]]}
  ties: {like: typical, x: "integers(0, 3)"}
clauses:
  special-values: {says: NaN counts as the largest., source: convention}
