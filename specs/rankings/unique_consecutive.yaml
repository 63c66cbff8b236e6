op: unique_consecutive
summary: One of each run of equal values or slices, with each one's run, and their lengths.
follows: Paddle 3.3, paddle.unique_consecutive
signature: unique_consecutive(x, axis=None)
family: array-function
oracle: rankings:unique_consecutive
outputs: {values: same, inverse: int64, counts: int64}
dtypes: [float32, float64, int32, int64]
graphs: false
excludes:
  dtype: It only narrows the indices.
bindings:
  paddle: paddle.unique_consecutive(x, True, True, axis)
  torch: torch.unique_consecutive(x.flatten(), True, True)
domain:
  arguments: {axis: [null, axis(x)]}
  where: [rank >= 1]
  work: 9000
regions:
  typical: {x: "integers(-1, 0)", axis: [null, 0], shapes: [[29, 2]]}
  special: {like: typical, x: "choice(inf, -inf, nan, 1)", axis: null, dtypes: [float32, float64]}
