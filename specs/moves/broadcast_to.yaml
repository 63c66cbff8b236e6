op: broadcast_to
summary: x broadcast to a shape.
follows: Paddle 3.3, paddle.broadcast_to
signature: broadcast_to(x, shape, name=None)
family: rearranging
oracle: arrangements:expand
excludes:
  shape=tensor: A tensor stands for the numbers that it holds, which are checked as such.
bindings:
  paddle: paddle.broadcast_to
  torch: torch.broadcast_to(x, shape)
domain:
  shapes:
    - (1, n) with shape=[5, -1]
    - (m, 1) with shape=[-1, 67]
    - (m, n) with shape=[3, -1, -1]
    - () with shape=[4, 33]
  work: 4200
regions:
  typical: {shape: [[5, -1]], shapes: [[1, 7]]}
