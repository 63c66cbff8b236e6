op: split
summary: A tensor cut into equal pieces, or into pieces of given lengths. One of those may be -1.
follows: Paddle 3.3, paddle.split
signature: split(x, num_or_sections, axis=0, name=None)
family: rearranging
oracle: arrangements:split
outputs: {out: same, shapes: int64}
call: joined_pieces(split(x, num_or_sections, axis))
excludes:
  axis=tensor: A tensor stands for the numbers that it holds, which are checked as such.
bindings:
  paddle: paddle.split
  torch: joined_pieces(torch.split(x, piece_lengths(x, num_or_sections, axis), axis))
  tensorflow: joined_pieces(tensorflow.split(x, num_or_sections, axis))
domain:
  arguments: {axis: axis(x), num_or_sections: [2, 1, 3, [1, -1], [-1, 2, 3], [2, 0, -1]]}
  where: [rank >= 1, length >= 6, length % 6 == 0]
regions:
  typical: {num_or_sections: [3, [1, -1, 2]], axis: 1, shapes: [[4, 6]]}
