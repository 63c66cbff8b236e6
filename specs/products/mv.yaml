op: mv
summary: A matrix times a vector.
follows: Paddle 3.3, paddle.mv
signature: mv(x, y, name=None)
family: formula
oracle: contractions:product
tensors: [x, y]
bindings:
  paddle: paddle.mv
  torch: torch.mv(x, y)
domain:
  shapes: (m, k), (k) -> (m)
regions:
  typical: {y: normal(), dims: [{m: 19, k: 50}]}
