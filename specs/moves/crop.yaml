op: crop
summary: A block of x, by its shape and its corner. A length of -1 goes to the end.
follows: Paddle 3.3, paddle.crop
signature: crop(x, shape, offsets=None, name=None)
family: rearranging
oracle: arrangements:crop
shares: []
bindings:
  paddle: paddle.crop
domain:
  shapes:
    - (m, n) with shape=[2, -1], offsets=[1, 2]
    - (m, n) with shape=[-1, 3]
    - (m, n, k) with shape=[-1, 1, -1], offsets=[0, 2, 1]
  where: [m >= 3, n >= 3, k >= 3]
regions:
  typical: {shape: [[2, -1]], offsets: [[1, 2]], shapes: [[5, 7]]}
