op: transpose
summary: x with its axes in another order.
follows: Paddle 3.3, paddle.transpose
signature: transpose(x, perm, name=None)
family: rearranging
oracle: arrangements:transpose
bindings:
  paddle: paddle.transpose
  torch: torch.permute(x, perm)
  tensorflow: tensorflow.transpose(x, perm)
  jax: jax.numpy.transpose(x, perm)
domain:
  shapes:
    - (m, n) with perm=[1, 0]
    - (m) with perm=[0]
    - (m, n, k) with perm=[2, 0, 1]
    - (m, n, k) with perm=[0, -1, 1]
    - (b, m, n, k) with perm=[0, 2, 1, 3]
    - (b, m, n, k) with perm=[0, 2, 3, 1]
    - (a, b, m, n, k) with perm=[4, 0, 3, 1, 2]
regions:
  typical: {perm: [[2, 0, 1]], shapes: [[3, 4, 5], [4, 4, 4]]}
