op: slice
summary: A block of x. A bound may count from the end, or lie past it.
follows: Paddle 3.3, paddle.slice
signature: slice(x, axes, starts, ends)
family: rearranging
oracle: arrangements:plain_slice
excludes:
  starts=tensor: &held A tensor stands for the numbers that it holds, which are checked as such.
  ends=tensor: *held
bindings:
  paddle: paddle.slice
domain:
  shapes:
    - (..., n) with axes=[-1], starts=[1], ends=[-1]
    - (..., n) with axes=[0], starts=[-3], ends=[100000]
    - (..., m, n) with axes=[-1, 0], starts=[0, 1], ends=[2, 40]
    - (m, n) with axes=[1], starts=[3], ends=[2]
regions:
  typical: {axes: [[-1]], starts: [[1]], ends: [[-1]], shapes: [[5, 7]]}
