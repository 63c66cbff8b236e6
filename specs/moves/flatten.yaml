op: flatten
summary: x with a run of axes made one.
follows: Paddle 3.3, paddle.flatten
signature: flatten(x, start_axis=0, stop_axis=-1, name=None)
family: rearranging
oracle: arrangements:flatten
bindings:
  paddle: paddle.flatten
  torch: torch.flatten(x, start_axis, stop_axis)
domain:
  shapes:
    - (...)
    - (..., m, n) with start_axis=1
    - (..., m, n) with start_axis=-2, stop_axis=-1
    - (..., m, n, k) with start_axis=1, stop_axis=-2
regions:
  typical: {start_axis: [1, 0], shapes: [[3, 4, 5]]}
