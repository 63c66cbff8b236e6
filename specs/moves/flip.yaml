op: flip
summary: x in reverse order along some axes.
follows: Paddle 3.3, paddle.flip
signature: flip(x, axis, name=None)
family: rearranging
oracle: arrangements:flip
shares: []
bindings:
  paddle: paddle.flip
  torch: torch.flip(x, as_list(axis))
  tensorflow: tensorflow.reverse(x, as_list(axis))
  jax: jax.numpy.flip(x, axis)
domain:
  arguments: {axis: [axis(x), axes(x)]}
  where: [rank >= 1]
regions:
  typical: {axis: [[1], [0, -1]], shapes: [[5, 7]]}
