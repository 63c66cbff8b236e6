op: broadcast_tensors
summary: Tensors, each broadcast to the shape of all.
follows: Paddle 3.3, paddle.broadcast_tensors
declares: broadcast_tensors(input, name=None)
signature: broadcast_tensors(a, b)
call: joined_pieces(broadcast_tensors([a, b]))
family: rearranging
oracle: arrangements:broadcast_tensors
tensors: [a, b]
outputs: {out: same, shapes: int64}
shares: []
bindings:
  paddle: paddle.broadcast_tensors
  torch: joined_pieces(torch.broadcast_tensors(a, b))
domain:
  shapes: (..., n), (..., n)
  broadcast: [a, b]
regions:
  typical: {b: "pairs(normal(), normal())", shapes: [{a: [3, 1, 4], b: [5, 1]}]}
