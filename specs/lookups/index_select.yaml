op: index_select
summary: The slices along an axis that index names, by another kernel than gather's.
follows: Paddle 3.3, paddle.index_select
signature: index_select(x, index, axis=0, name=None)
family: rearranging
oracle: lookups:index_select
tensors: {x: same, index: int64}
shares: []
bindings:
  paddle: paddle.index_select
  torch: torch.index_select(x, axis, index)
  jax: jax.numpy.take(x, index, axis)
domain:
  shapes: (...), (k)
  arguments: {axis: axis(x)}
  where: [rank >= 1, length >= 1, 0 <= index < length]
regions:
  typical: {index: ["positions(x, axis)", "narrower(repeated_positions(x, axis))"], axis: [1, 0], shapes: [{x: [5, 7],
    index: [9]}]}
clauses:
  out-of-range: {says: An index out of range is refused., source: convention, check: rejects, risky: true,
    graph_sample: 0, dtypes: [float32], calls: [{index: [7]}, {index: [-8]}, {index: [4294967296]}]}
