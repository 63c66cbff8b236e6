op: chunk
summary: A tensor cut into so many equal pieces.
follows: Paddle 3.3, paddle.chunk
signature: chunk(x, chunks, axis=0, name=None)
family: rearranging
oracle: arrangements:chunk
outputs: {out: same, shapes: int64}
call: joined_pieces(chunk(x, chunks, axis))
excludes:
  axis=tensor: A tensor stands for the numbers that it holds, which are checked as such.
bindings:
  paddle: paddle.chunk
  torch: torch.chunk
domain:
  arguments: {axis: axis(x), chunks: [2, 1, 3]}
  where: [rank >= 1, length >= 6, length % 6 == 0]
regions:
  typical: {chunks: 3, axis: 1, shapes: [[4, 6]]}
