op: strided_slice
summary: A block of x, with steps.
follows: Paddle 3.3, paddle.strided_slice
signature: strided_slice(x, axes, starts, ends, strides, name=None)
family: rearranging
oracle: arrangements:strided_slice
excludes:
  starts=tensor: &held A tensor stands for the numbers that it holds, which are checked as such.
  ends=tensor: *held
  strides=tensor: *held
bindings:
  paddle: paddle.strided_slice
domain:
  shapes:
    - (m, n) with axes=[1], starts=[1], ends=[100000], strides=[2]
    - (..., m, n) with axes=[1, 0], starts=[0, -4], ends=[-1, 100000], strides=[3, 1]
    - (m, n) with axes=[0], starts=[-1], ends=[-100000], strides=[-1]
    - (m, n, k) with axes=[2], starts=[40], ends=[0], strides=[-3]
regions:
  typical: {axes: [[1]], starts: [[1]], ends: [[100000]], strides: [[2]], shapes: [[5, 7]]}
