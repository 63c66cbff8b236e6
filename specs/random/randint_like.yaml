op: randint_like
summary: randint in the shape of x.
follows: Paddle 3.3, paddle.randint_like
signature: randint_like(x, low, high, seed=0)
family: random-function
oracle: random_functions:randint_like
tensors: [x]
call: randint_like(x, low, high)
excludes:
  dtype: The function without _like is checked with it.
  float16: &other-dtype The statistical tests are for the wide real floats.
  bfloat16: *other-dtype
  complex64: *other-dtype
  complex128: *other-dtype
  int8: *other-dtype
  int32: *other-dtype
  int64: *other-dtype
  uint8: *other-dtype
  bool: *other-dtype
bindings:
  paddle: paddle.randint_like
  torch: torch.randint_like
domain:
  shapes: (...)
  arguments: {low: [0, -5], high: [1, 7, 1000]}
  work: 70001
regions:
  typical: {x: "tiled(uniform(-9, 9), 7)", low: -2, high: 9, shapes: [[64, 64]]}
  many: {like: typical, shapes: [[2097152]]}
