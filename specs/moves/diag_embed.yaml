op: diag_embed
summary: For each line, the matrix that has it on a diagonal.
follows: Paddle 3.3, paddle.diag_embed
signature: diag_embed(x, offset=0, dim1=-2, dim2=-1)
family: rearranging
oracle: arrangements:diag_embed
shares: []
bindings:
  paddle: paddle.diag_embed
  torch: torch.diag_embed(x, offset, dim1, dim2)
domain:
  shapes:
    - (..., n)
    - (..., n) with dim1=0, dim2=1
    - (..., n) with dim1=-1, dim2=0
  arguments: {offset: [0, 1, -2]}
  longest: {n: 65}
  work: 1100
regions:
  typical: {offset: [0, -1], shapes: [[2, 5]]}
  options: {like: typical, offset: 1, shapes: [[17, 19], [1400, 3]]}
  long: {like: typical, offset: 0, shapes: [[33001, 2]], dtypes: [float32]}
