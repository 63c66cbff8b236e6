op: dstack
summary: Tensors joined along their third axis, which those with fewer axes are given.
signature: dstack(a, b, c, picks)
declares: dstack(x, name=None)
call: dstack(listed([a, b, c], picks))
family: stacking
oracle: moves:dstack
bindings: {paddle: paddle.dstack, torch: torch.dstack, scipy: numpy.dstack}
domain:
  shapes:
    - (m, p, i), (m, p, j), (m, p, 3)
    - (m, p), (m, p, j), (m, p)
    - (p), (1, p, j), (1, p)
    - (), (1, 1, j), (1)
    - (m, 2, i, p), (m, 2, j, p), (m, 2, 3, p)
    - (m, 2, i, 3, p), (m, 2, j, 3, p), (m, 2, 1, 3, p)
