op: bilinear
summary: For each row and output, x1 W x2 plus a bias.
follows: Paddle 3.3, paddle.nn.functional.bilinear
signature: bilinear(x1, x2, weight, bias=None, name=None)
family: formula
oracle: contractions:bilinear
tensors: [x1, x2, weight, bias]
bindings:
  paddle: paddle.nn.functional.bilinear
  torch: torch.nn.functional.bilinear(x1, x2, weight, flattened(bias))
domain:
  shapes: (b, i), (b, j), (o, i, j), (1, o) -> (b, o)
  where: [i >= 1, j >= 1, o >= 1]
  work: 300000
regions:
  typical: {x2: normal(), weight: normal(), bias: normal(), dims: [{b: 5, i: 7, j: 6, o: 3}]}
