op: roll
summary: x with its elements moved along an axis, and round its end.
follows: Paddle 3.3, paddle.roll
signature: roll(x, shifts, axis=None, name=None)
family: rearranging
oracle: arrangements:roll
shares: []
bindings:
  paddle: paddle.roll
  torch: torch.roll(x, shifts, dims=axis)
  jax: jax.numpy.roll(x, shifts, axis)
domain:
  arguments: {shifts: [1, -2, 0, 37, -70003], axis: [null, axis(x)]}
  where: [rank >= 1]
regions:
  typical: {shifts: [2, -9], axis: [1, null], shapes: [[5, 7]]}
  options: {like: typical, shifts: [[1, -3]], axis: [[0, 1], [-1, 1]]}
