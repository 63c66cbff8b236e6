op: reduce_as
summary: x summed to the shape of a tensor that broadcasts to it.
follows: Paddle 3.3, paddle.reduce_as
signature: reduce_as(x, target, name=None)
family: formula
oracle: contractions:reduce_as
tensors: [x, target]
shares: [x]
excludes:
  complex64: &other-dtype Its oracle is written for real numbers.
  complex128: *other-dtype
bindings:
  paddle: paddle.reduce_as
  torch: x.sum_to_size(target.shape)
domain:
  shapes: (..., n), (..., n)
  broadcast: [target]
regions:
  typical: {target: normal(), shapes: [{x: [3, 19, 4], target: [19, 1]}]}
clauses:
  gradient: {outputs: [x]}
