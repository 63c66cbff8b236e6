op: mm
summary: The product of two matrices, under torch's name.
follows: Paddle 3.3, paddle.mm
signature: mm(x, y, name=None)
family: formula
oracle: contractions:product
tensors: [x, y]
dtypes: [float32, float64, complex64, complex128]
bindings:
  paddle: paddle.mm
  torch: torch.mm(x, y)
domain:
  shapes: (m, k), (k, n) -> (m, n)
  work: 300000
regions:
  typical: {y: "pairs(normal(), normal())", dims: [{m: 6, k: 50, n: 5}]}
