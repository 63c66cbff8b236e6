op: unstack
summary: The slices along an axis, by another kernel than unbind's.
follows: Paddle 3.3, paddle.unstack
signature: unstack(x, axis=0)
family: rearranging
oracle: arrangements:unbind
outputs: {out: same, shapes: int64}
call: joined_pieces(unstack(x, axis))
excludes:
  num: It only repeats the length of the axis.
bindings:
  paddle: paddle.unstack
  tensorflow: joined_pieces(tensorflow.unstack(x, axis=axis))
domain:
  arguments: {axis: axis(x)}
  where: [rank >= 2, length >= 1]
  longest: {length: 130}
regions:
  typical: {axis: [1, 0], shapes: [[4, 6]]}
