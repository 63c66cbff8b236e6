op: view_as
summary: A view of x in the shape of another tensor.
follows: Paddle 3.3, paddle.view_as
signature: view_as(x, other, name=None)
family: rearranging
oracle: arrangements:view_as
tensors: [x, other]
graphs: false
shares: [x, other]
bindings:
  paddle: paddle.view_as
  torch: x.view_as(other)
domain:
  shapes:
    - (m, n), (n, m)
    - (m, n), (m*n)
    - (..., m, n), (..., n, m)
  contiguous: true
regions:
  typical: {other: "pairs(normal(), normal())", shapes: [{x: [5, 7], other: [7, 5]}]}
clauses:
  strided: {optional: true}
  gradient: {outputs: [x]}
