op: expand
summary: x broadcast to a shape, in which -1 keeps a length.
follows: Paddle 3.3, paddle.expand
signature: expand(x, shape, name=None)
family: rearranging
oracle: arrangements:expand
excludes:
  shape=tensor: A tensor stands for the numbers that it holds, which are checked as such.
  shape=number: It is a short form of what is checked.
bindings:
  paddle: paddle.expand
  torch: x.expand(shape)
domain:
  shapes:
    - (1, n) with shape=[5, -1]
    - (m, 1) with shape=[-1, 67]
    - (m, n) with shape=[3, -1, -1]
    - () with shape=[4, 33]
    - (m, 1, n, 1) with shape=[2, -1, 3, -1, 2]
    - (1, n) with shape=[0, -1]
  work: 4200
regions:
  typical: {shape: [[5, -1]], shapes: [[1, 7]]}
