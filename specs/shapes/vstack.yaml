op: vstack
summary: Tensors joined along their first axis, with each vector as a row.
signature: vstack(a, b, c, picks)
declares: vstack(x, name=None)
call: vstack(listed([a, b, c], picks))
family: stacking
oracle: moves:vstack
bindings: {paddle: paddle.vstack, torch: torch.vstack, scipy: numpy.vstack}
domain:
  shapes:
    - (i, m), (j, m), (3, m)
    - (m), (j, m), (m)
    - (), (j, 1), (1)
    - (i, m, p), (j, m, p), (1, m, p)
    - (i, m, 2, p), (j, m, 2, p), (3, m, 2, p)
    - (i, m, 2, 3, p), (j, m, 2, 3, p), (1, m, 2, 3, p)
