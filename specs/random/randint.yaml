op: randint
summary: Whole numbers spread evenly from low up to, but not including, high.
follows: Paddle 3.3, paddle.randint
declares: randint(low=0, high=None, shape=[1], dtype=None, name=None)
signature: randint(low, high, count, dtype, seed=0)
call: randint(low, high, [count], dtype)
family: random-function
oracle: random_functions:randint
tensors: []
outputs: {out: dtype}
dtypes: [int64, int32]
bindings:
  paddle: paddle.randint
  torch: torch.randint(low, high, [count], dtype=getattr(torch, dtype))
domain:
  shapes: none
  arguments: {count: size(n), low: [0, -5], high: [1, 7, 2000000000]}
  work: 70001
regions:
  typical: {count: 4096, dtype: same, low: -2, high: 9}
  many: {like: typical, count: 2097152}
  varied: {like: typical, count: 1}
