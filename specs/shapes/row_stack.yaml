op: row_stack
summary: Another name for vstack.
signature: row_stack(a, b, c, picks)
declares: row_stack(x, name=None)
call: row_stack(listed([a, b, c], picks))
family: stacking
oracle: moves:vstack
bindings: {paddle: paddle.row_stack, torch: torch.row_stack, scipy: numpy.vstack}
domain:
  shapes:
    - (i, m), (j, m), (3, m)
    - (m), (j, m), (m)
    - (), (j, 1), (1)
    - (i, m, p), (j, m, p), (1, m, p)
    - (i, m, 2, p), (j, m, 2, p), (3, m, 2, p)
    - (i, m, 2, 3, p), (j, m, 2, 3, p), (1, m, 2, 3, p)
