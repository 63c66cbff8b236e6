op: uniform
summary: Numbers spread evenly between two ends.
follows: Paddle 3.3, paddle.uniform
declares: uniform(shape, dtype=None, min=0, max=1.0, seed=0, name=None)
signature: uniform(count, dtype, min=0.0, max=1.0, seed=0)
call: uniform([count], dtype, min, max)
family: random-function
oracle: random_functions:uniform
tensors: []
outputs: {out: dtype}
excludes:
  seed: Each call with it gives the same draws.
bindings:
  paddle: paddle.uniform
domain:
  shapes: none
  arguments: {count: size(n), min: [0.0, -3.0], max: [1.0, 100.0]}
  work: 70001
regions:
  typical: {count: 4096, dtype: same, min: -1.0}
  many: {like: typical, count: 2097152}
  varied: {like: typical, count: 1}
