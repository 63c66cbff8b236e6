op: narrow
summary: So many slices along an axis, from a start.
follows: Paddle 3.3, paddle.narrow
signature: narrow(x, dim, start, size)
family: rearranging
oracle: arrangements:narrow
excludes:
  start=tensor: A tensor stands for the numbers that it holds, which are checked as such.
bindings:
  paddle: paddle.narrow
  torch: torch.narrow(x, dim, start, size)
domain:
  arguments: {dim: axis(x), start: [0, 1, -3], size: [2, 0, 3]}
  where: [rank >= 1, length >= 4]
regions:
  typical: {dim: 1, start: [1, -3], size: 3, shapes: [[5, 7]]}
