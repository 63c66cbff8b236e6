op: atleast_2d
summary: A tensor with at least two axes, in which a vector is a row.
signature: atleast_2d(x)
declares: atleast_2d(*inputs, name=None)
call: atleast_2d(x)
family: raising
oracle: moves:atleast_2d
bindings: {paddle: paddle.atleast_2d, torch: torch.atleast_2d, scipy: numpy.atleast_2d}
parts:
  several: {like: two_inputs, call: "atleast_2d(x, y)"}
