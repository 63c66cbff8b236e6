op: maxout
summary: The largest of each group of neighbouring channels.
follows: Paddle 3.3, paddle.nn.functional.maxout
signature: maxout(x, groups, axis=1, name=None)
family: max-pool
dtypes: [float32, float64]
oracle: gates:maxout
bindings:
  paddle: paddle.nn.functional.maxout
domain:
  shapes:
    - (b, 2*c, h, w) with groups=2
    - (b, 3*c, h, w) with groups=3
    - (b, h, w, 2*c) with groups=2, axis=-1
    - (b, h, w, 3*c) with groups=3, axis=3
  where: [c >= 1]
regions:
  typical: {groups: 2, shapes: [[2, 6, 3, 4]]}
