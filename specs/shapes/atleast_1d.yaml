op: atleast_1d
summary: A tensor with at least one axis.
signature: atleast_1d(x)
declares: atleast_1d(*inputs, name=None)
call: atleast_1d(x)
family: raising
oracle: moves:atleast_1d
bindings: {paddle: paddle.atleast_1d, torch: torch.atleast_1d, scipy: numpy.atleast_1d}
parts:
  several: {like: two_inputs, call: "atleast_1d(x, y)"}
