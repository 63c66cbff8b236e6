op: meshgrid
summary: Each vector, repeated along the axes of the others.
follows: Paddle 3.3, paddle.meshgrid
declares: meshgrid(*args)
signature: meshgrid(a, b, c)
call: joined_pieces(meshgrid(a, b, c))
family: rearranging
oracle: arrangements:meshgrid
tensors: [a, b, c]
outputs: {out: same, shapes: int64}
shares: []
bindings:
  paddle: paddle.meshgrid
  torch: joined_pieces(torch.meshgrid(a, b, c, indexing='ij'))
domain:
  shapes: (i), (j), (k)
regions:
  typical: {b: "pairs(normal(), normal())", c: "pairs(normal(), normal())", shapes: [{a: [3], b: [4], c: [2]}]}
