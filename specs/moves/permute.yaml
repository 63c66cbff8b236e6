op: permute
summary: x with its axes in another order, under torch's name.
follows: Paddle 3.3, paddle.permute
signature: permute(x, perm)
family: rearranging
oracle: arrangements:transpose
bindings:
  paddle: paddle.permute
domain:
  shapes:
    - (m, n) with perm=[1, 0]
    - (m, n, k) with perm=[2, 0, 1]
    - (b, m, n, k) with perm=[0, -2, 1, 3]
regions:
  typical: {perm: [[2, 0, 1]], shapes: [[3, 4, 5]]}
