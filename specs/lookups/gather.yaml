op: gather
summary: The slices along an axis that index names.
follows: Paddle 3.3, paddle.gather
signature: gather(x, index, axis=None, name=None)
family: rearranging
oracle: lookups:gather
tensors: {x: same, index: int64}
shares: []
excludes:
  axis=tensor: A tensor stands for the numbers that it holds, which are checked as such.
bindings:
  paddle: paddle.gather
  tensorflow: tensorflow.gather(x, index, axis=axis)
domain:
  shapes: (...), (k)
  arguments: {axis: axis(x)}
  where: [rank >= 1, length >= 1, 0 <= index < length]
  none_means: {axis: 0}
regions:
  typical: {index: ["positions(x, axis)", "narrower(repeated_positions(x, axis))"], axis: [1, 0], shapes: [{x: [5, 7],
    index: [9]}]}
  options: {like: typical, shapes: [{x: [5, 7], index: []}]}
clauses:
  out-of-range: {says: An index out of range is refused., source: convention, check: rejects, risky: true,
    graph_sample: 0, dtypes: [float32], calls: [{index: [7]}, {index: [-8]}, {index: [4294967296]}]}
