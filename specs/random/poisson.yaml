op: poisson
summary: Counts that have the mean x.
follows: Paddle 3.3, paddle.poisson
declares: poisson(x, name=None)
signature: poisson(x, count, seed=0)
call: poisson(copies(x, count))
family: random-function
oracle: random_functions:poisson
tensors: [x]
bindings:
  paddle: paddle.poisson
  torch: torch.poisson
domain:
  shapes:
    - (n)
    - (m, n)
  arguments: {count: [1, 256]}
  where: [x >= 0]
regions:
  typical: {x: "uniform(0.5, 6)", count: 4096, shapes: [[2, 3]]}
  varied: {like: typical, x: "choice(0.01, 9.9, 10, 30, 1000, 1e5)", count: 50000, shapes: [[6]]}
  many: {like: typical, count: 1048576, shapes: [[1]]}
  ends: {like: typical, x: choice(0)}
