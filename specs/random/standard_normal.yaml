op: standard_normal
summary: Normal numbers with mean 0 and deviation 1.
follows: Paddle 3.3, paddle.standard_normal
declares: standard_normal(shape, dtype=None, name=None)
signature: standard_normal(count, dtype, seed=0)
call: standard_normal([count], dtype)
family: random-function
oracle: random_functions:standard_normal
tensors: []
outputs: {out: dtype}
bindings:
  paddle: paddle.standard_normal
  torch: torch.randn([count], dtype=getattr(torch, dtype))
domain:
  shapes: none
  arguments: {count: size(n)}
  work: 70001
regions:
  typical: {count: [4096, 4095], dtype: same}
  many: {like: typical, count: 2097152}
  varied: {like: typical, count: 1}
