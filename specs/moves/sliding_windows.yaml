op: sliding_windows
summary: Each window along an axis, on one more axis.
follows: Paddle 3.3, paddle.unfold
signature: sliding_windows(x, axis, size, step, name=None)
family: rearranging
oracle: arrangements:sliding_windows
graphs: false
bindings:
  paddle: paddle.unfold
  torch: x.unfold(axis, size, step)
domain:
  arguments: {axis: axis(x), size: [2, 1, 3], step: [1, 2, 5]}
  where: [rank >= 1, length >= size]
regions:
  typical: {axis: 1, size: 3, step: [1, 2], shapes: [[5, 7]]}
