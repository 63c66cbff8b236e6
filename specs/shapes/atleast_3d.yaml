op: atleast_3d
summary: A tensor with at least three axes. A vector lies along the second, and a matrix along the first two.
signature: atleast_3d(x)
declares: atleast_3d(*inputs, name=None)
call: atleast_3d(x)
family: raising
oracle: moves:atleast_3d
bindings: {paddle: paddle.atleast_3d, torch: torch.atleast_3d, scipy: numpy.atleast_3d}
parts:
  several: {like: two_inputs, call: "atleast_3d(x, y)"}
