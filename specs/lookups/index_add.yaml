op: index_add
summary: A copy of x with slices added where index says.
follows: Paddle 3.3, paddle.index_add
signature: index_add(x, index, axis, value, alpha=1, name=None)
family: formula
oracle: lookups:index_add
tensors: {x: same, index: int64, value: same}
bindings:
  paddle: paddle.index_add
  torch: torch.index_add(x, axis, index, value, alpha=alpha)
domain:
  shapes: (...), (k), (... along k)
  arguments: {axis: axis(x), alpha: [1, -2.5]}
  where: [rank >= 1, length >= 1, 0 <= index < length]
regions:
  typical: {value: normal(), index: ["positions(x, axis)", "narrower(repeated_positions(x, axis))"], axis: -1,
    shapes: [{x: [5, 7], index: [9], value: [5, 9]}]}
