op: randn_like
summary: standard_normal in the shape of x.
follows: Paddle 3.3, paddle.randn_like
signature: randn_like(x, seed=0)
family: random-function
oracle: random_functions:randn_like
tensors: [x]
call: randn_like(x)
excludes:
  dtype: The function without _like is checked with it.
  float16: &other-dtype The statistical tests are for the wide real floats.
  bfloat16: *other-dtype
  complex64: *other-dtype
  complex128: *other-dtype
bindings:
  paddle: paddle.randn_like
  torch: torch.randn_like
domain:
  shapes: (...)
  work: 70001
regions:
  typical: {x: "tiled(uniform(-9, 9), 7)", shapes: [[64, 64]]}
  many: {like: typical, shapes: [[2097152]]}
