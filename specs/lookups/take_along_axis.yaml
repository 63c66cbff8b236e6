op: take_along_axis
summary: Of each line, the elements that its own indices name.
follows: Paddle 3.3, paddle.take_along_axis
signature: take_along_axis(x, indices, axis)
family: rearranging
oracle: lookups:take_along_axis
tensors: {x: same, indices: int64}
shares: []
excludes:
  broadcast: It only refuses shapes that would broadcast.
bindings:
  paddle: paddle.take_along_axis
  torch: torch.take_along_dim(x, indices, axis)
  jax: jax.numpy.take_along_axis(x, indices, axis)
domain:
  shapes: (...), (... along k)
  arguments: {axis: axis(x)}
  where: [rank >= 1, length >= 1, 0 <= indices < length]
regions:
  typical: {indices: "positions(x, axis)", axis: -1, shapes: [{x: [5, 7], indices: [5, 9]}]}
  options: {like: typical, shapes: [{x: [5, 7], indices: [1, 9]}]}
