op: column_stack
summary: Tensors joined along their second axis, with each vector as a column.
signature: column_stack(a, b, c, picks)
declares: column_stack(x, name=None)
call: column_stack(listed([a, b, c], picks))
family: stacking
oracle: moves:column_stack
bindings: {paddle: paddle.column_stack, torch: torch.column_stack, scipy: numpy.column_stack}
domain:
  shapes:
    - (m, i), (m, j), (m, 3)
    - (m, i, p), (m, j, p), (m, 1, p)
    - (m, i, 2, p), (m, j, 2, p), (m, 3, 2, p)
    - (m, i, 2, 3, p), (m, j, 2, 3, p), (m, 1, 2, 3, p)
    - (m), (m, j), (m)
    - (), (1, j), (1)
