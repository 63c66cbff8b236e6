op: linear
summary: x times a matrix, plus a bias.
follows: Paddle 3.3, paddle.nn.functional.linear
signature: linear(x, weight, bias=None, name=None)
family: formula
oracle: contractions:linear
tensors: [x, weight, bias]
dtypes: [float32, float64, float16, bfloat16, complex64, complex128]
bindings:
  paddle: paddle.nn.functional.linear
  torch: torch.nn.functional.linear(x, weight.t(), bias=bias)
domain:
  shapes: (..., k), (k, n), (n) -> (..., n)
  independent: [..., n]
  work: 1000000
regions:
  typical: {weight: "pairs(normal(), normal())", bias: "pairs(normal(), normal())", dims: [{batch: 6, k: 200, n: 10}]}
  long: {like: typical, x: "uniform(0, 1)", weight: "uniform(0, 1)", dims: [{batch: 2, k: 16384, n: 3}]}
  special: {like: typical, x: "sprinkle(normal(), choice(nan, inf, -inf), 0.002)"}
