op: rot90
summary: x turned by quarter turns in the plane of two axes.
follows: Paddle 3.3, paddle.rot90
signature: rot90(x, k=1, axes=[0, 1], name=None)
family: rearranging
oracle: arrangements:rot90
bindings:
  paddle: paddle.rot90
  torch: torch.rot90(x, k, axes)
  jax: jax.numpy.rot90(x, k, axes)
domain:
  shapes: (..., m, n)
  arguments: {k: [1, 2, 3, 0, -1, 6], axes: [[0, 1], [-1, -2], [1, 0]]}
regions:
  typical: {k: [1, 3], shapes: [[5, 7]]}
