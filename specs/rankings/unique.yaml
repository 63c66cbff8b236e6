op: unique
summary: The values or slices that differ, in order, with their first places, each one's group, and their counts.
follows: Paddle 3.3, paddle.unique
signature: unique(x, axis=None)
family: array-function
oracle: rankings:unique
outputs: {values: same, index: int64, inverse: int64, counts: int64}
dtypes: [float32, float64, int32, int64]
graphs: false
readings:
  - Nothing is promised of NaN, of which frameworks keep one or all.
  - Slices of two or more axes may be sorted as NumPy does, or with `axis` swapped with the first.
excludes:
  dtype: It only narrows the indices.
  sorted: It has no effect.
bindings:
  paddle: paddle.unique(x, True, True, True, axis)
  torch:
    call: torch.unique(x.flatten(), True, True, True)
    outputs: [values, inverse, counts]
  scipy: numpy.unique(x.ravel(), True, True, True)
domain:
  arguments: {axis: [null, axis(x)]}
  where: [rank >= 1, x == x]
  work: 9000
regions:
  typical: {x: "integers(-2, 2)", axis: [null, 0], shapes: [[29, 2]]}
  special: {like: typical, x: "choice(inf, -inf, 0, 1)", dtypes: [float32, float64]}
