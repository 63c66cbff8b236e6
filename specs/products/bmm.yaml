op: bmm
summary: The products of two batches of matrices.
follows: Paddle 3.3, paddle.bmm
signature: bmm(x, y, name=None)
family: formula
oracle: contractions:product
tensors: [x, y]
dtypes: [float32, float64, float16, bfloat16, complex64, complex128]
bindings:
  paddle: paddle.bmm
  torch: torch.bmm(x, y)
domain:
  shapes: (b, m, k), (b, k, n) -> (b, m, n)
  independent: [b, m, n]
  work: 1000000
regions:
  typical: {y: "pairs(normal(), normal())", dims: [{b: 3, m: 6, k: 50, n: 5}]}
  long: {like: typical, x: "uniform(0, 1)", y: "uniform(0, 1)", dims: [{b: 2, m: 2, k: 16384, n: 3}]}
