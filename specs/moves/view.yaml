op: view
summary: A view of x in another shape.
follows: Paddle 3.3, paddle.view
signature: view(x, shape)
family: rearranging
oracle: arrangements:reshape
graphs: false
excludes:
  shape_or_dtype=tensor: A tensor stands for the numbers that it holds, which are checked as such.
  shape_or_dtype=number: That is a dtype, in which the bits are read anew.
bindings:
  paddle: paddle.view
  torch: x.view(shape)
domain:
  shapes:
    - (...) with shape=[-1]
    - (m, 2*n) with shape=[2, -1]
    - (..., 6) with shape=[-1, 3, 2]
  contiguous: true
regions:
  typical: {shape: [[2, -1]], shapes: [[5, 6]]}
clauses:
  strided: {optional: true}
