op: reshape
summary: The same elements in another shape. A 0 keeps an axis's length, and -1 takes the rest.
follows: Paddle 3.3, paddle.reshape
signature: reshape(x, shape, name=None)
family: rearranging
oracle: arrangements:reshape
excludes:
  shape=tensor: A tensor stands for the numbers that it holds, which are checked as such.
bindings:
  paddle: paddle.reshape
  torch: torch.reshape(x, with_zeros_kept(x, shape))
  tensorflow: tensorflow.reshape(x, with_zeros_kept(x, shape))
  jax: jax.numpy.reshape(x, with_zeros_kept(x, shape))
domain:
  shapes:
    - (...) with shape=[-1]
    - (m, 2*n) with shape=[2, -1]
    - (..., 6) with shape=[-1, 3, 2]
    - (m, n, k) with shape=[0, -1]
    - (m, n, 4) with shape=[0, 0, 2, 2]
    - (1, 1) with shape=[]
  where: [m >= 1]
regions:
  typical: {shape: [[2, -1]], shapes: [[5, 6]]}
  options: {like: typical, shape: [[0, 3, -1], {tuple: [3, 10]}]}
