op: t
summary: The transpose of a matrix; a vector stays as it is.
follows: Paddle 3.3, paddle.t
signature: t(x, name=None)
family: rearranging
oracle: arrangements:t
bindings:
  paddle: paddle.t
  torch: torch.t(x)
domain:
  shapes:
    - (m, n)
    - (m)
    - ()
regions:
  typical: {shapes: [[5, 7]]}
