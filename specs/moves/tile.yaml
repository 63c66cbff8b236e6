op: tile
summary: x repeated along each axis.
follows: Paddle 3.3, paddle.tile
signature: tile(x, repeat_times, name=None)
family: rearranging
oracle: arrangements:tile
excludes:
  repeat_times=tensor: A tensor stands for the numbers that it holds, which are checked as such.
bindings:
  paddle: paddle.tile
  torch: torch.tile(x, repeat_times)
  jax: jax.numpy.tile(x, repeat_times)
domain:
  arguments: {repeat_times: [[2], [3, 1], [1, 1], [2, 1, 2]]}
  work: 9000
regions:
  typical: {repeat_times: [[2, 3], {tuple: [2, 1, 2]}], shapes: [[5, 7]]}
