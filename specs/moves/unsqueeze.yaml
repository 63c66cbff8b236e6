op: unsqueeze
summary: x with new axes of length 1.
follows: Paddle 3.3, paddle.unsqueeze
signature: unsqueeze(x, axis, name=None)
family: rearranging
oracle: arrangements:unsqueeze
excludes:
  axis=tensor: A tensor stands for the numbers that it holds, which are checked as such.
bindings:
  paddle: paddle.unsqueeze
  torch:
    call: torch.unsqueeze(x, axis)
    lacks: {axis: [list]}
  jax: jax.numpy.expand_dims(x, axis)
domain:
  arguments: {axis: [0, -1, 1, -2, [0, 2]]}
  where: [rank >= 1]
regions:
  typical: {axis: [1, -1], shapes: [[5, 7]]}
  options: {like: typical, axis: [0, -1], shapes: [[]]}
