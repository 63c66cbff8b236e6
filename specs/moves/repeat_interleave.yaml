op: repeat_interleave
summary: Each slice along an axis, repeated in its place.
follows: Paddle 3.3, paddle.repeat_interleave
signature: repeat_interleave(x, repeats, axis=None, name=None)
family: rearranging
oracle: arrangements:repeat_interleave
tensors: {x: same, repeats: int64}
shares: []
excludes:
  output_size: It only states the length that the result has.
bindings:
  paddle: paddle.repeat_interleave
  torch: torch.repeat_interleave(x, repeats, dim=axis)
  tensorflow: tensorflow.repeat(x, repeats, axis)
domain:
  shapes: (...), (length)
  arguments: {axis: axis(x)}
  where: [rank >= 1, repeats >= 0]
  work: 9000
regions:
  typical: {repeats: "integers(0, 3)", axis: -1, shapes: [{x: [4, 7], repeats: [7]}]}
  options: {like: typical, repeats: [{python: 2}, {python: 1}], axis: [0, null]}
