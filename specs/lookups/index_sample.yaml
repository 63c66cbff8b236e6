op: index_sample
summary: Of each row, the elements that its own indices name.
follows: Paddle 3.3, paddle.index_sample
signature: index_sample(x, index)
family: rearranging
oracle: lookups:index_sample
tensors: {x: same, index: int64}
shares: []
bindings:
  paddle: paddle.index_sample
  torch: torch.gather(x, 1, index)
domain:
  shapes: (m, n), (m, k)
  where: [n >= 1, 0 <= index < n]
regions:
  typical: {index: "positions(x, 1)", shapes: [{x: [5, 7], index: [5, 9]}]}
