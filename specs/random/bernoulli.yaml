op: bernoulli
summary: 1 with the chance x, and otherwise 0.
follows: Paddle 3.3, paddle.bernoulli
declares: bernoulli(x, name=None)
signature: bernoulli(x, count, seed=0)
call: bernoulli(copies(x, count))
family: random-function
oracle: random_functions:bernoulli
tensors: [x]
excludes:
  p: It stands for x.
bindings:
  paddle: paddle.bernoulli
  torch: torch.bernoulli
domain:
  shapes:
    - (n)
    - (m, n)
  arguments: {count: [1, 256]}
  where: [0 <= x <= 1]
regions:
  typical: {x: "uniform(0.2, 0.8)", count: 4096, shapes: [[2, 3]]}
  varied: {like: typical, x: "choice(0.001, 0.02, 0.5, 0.999)", count: 50000, shapes: [[6]]}
  many: {like: typical, count: 1048576, shapes: [[1]]}
  ends: {like: typical, x: "choice(0, 1)"}
