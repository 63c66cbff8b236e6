op: hstack
summary: Tensors joined along their second axis, or vectors end to end.
signature: hstack(a, b, c, picks)
declares: hstack(x, name=None)
call: hstack(listed([a, b, c], picks))
family: stacking
oracle: moves:hstack
bindings: {paddle: paddle.hstack, torch: torch.hstack, scipy: numpy.hstack}
domain:
  shapes:
    - (m, i), (m, j), (m, 3)
    - (m, i, p), (m, j, p), (m, 1, p)
    - (m, i, 2, p), (m, j, 2, p), (m, 3, 2, p)
    - (m, i, 2, 3, p), (m, j, 2, 3, p), (m, 1, 2, 3, p)
    - (i), (j), ()
    - (), (j), (i)
