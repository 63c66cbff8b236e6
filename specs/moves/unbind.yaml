op: unbind
summary: The slices along an axis.
follows: Paddle 3.3, paddle.unbind
signature: unbind(x, axis=0)
family: rearranging
oracle: arrangements:unbind
outputs: {out: same, shapes: int64}
call: joined_pieces(unbind(x, axis))
bindings:
  paddle: paddle.unbind
  torch: torch.unbind
domain:
  arguments: {axis: axis(x)}
  where: [rank >= 2, length >= 1]
  longest: {length: 130}
regions:
  typical: {axis: [1, 0], shapes: [[4, 6]]}
