op: rand
summary: Numbers spread evenly from 0 to 1.
follows: Paddle 3.3, paddle.rand
declares: rand(shape, dtype=None, name=None)
signature: rand(count, dtype, seed=0)
call: rand([count], dtype)
family: random-function
oracle: random_functions:uniform
tensors: []
outputs: {out: dtype}
bindings:
  paddle: paddle.rand
  torch: torch.rand([count], dtype=getattr(torch, dtype))
domain:
  shapes: none
  arguments: {count: size(n)}
  work: 70001
regions:
  typical: {count: 4096, dtype: same}
  many: {like: typical, count: 2097152}
