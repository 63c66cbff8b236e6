op: diagonal
summary: A diagonal in the plane of two axes, as the last axis.
follows: Paddle 3.3, paddle.diagonal
signature: diagonal(x, offset=0, axis1=0, axis2=1, name=None)
family: rearranging
oracle: arrangements:diagonal
bindings:
  paddle: paddle.diagonal
  torch: torch.diagonal(x, offset, axis1, axis2)
  jax: jax.numpy.diagonal(x, offset, axis1, axis2)
domain:
  shapes:
    - (..., m, n)
    - (..., m, n) with axis1=-2, axis2=-1
    - (..., m, n) with axis1=-1, axis2=0
  arguments: {offset: [0, 1, -2, 300]}
regions:
  typical: {offset: [0, -1], shapes: [[5, 7, 2]]}
