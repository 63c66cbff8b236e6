op: standard_gamma
summary: Gamma numbers with the shape x and the scale 1.
follows: Paddle 3.3, paddle.standard_gamma
declares: standard_gamma(x, name=None)
signature: standard_gamma(x, count, seed=0)
call: standard_gamma(copies(x, count))
family: random-function
oracle: random_functions:standard_gamma
tensors: [x]
bindings:
  paddle: paddle.standard_gamma
domain:
  shapes:
    - (n)
    - (m, n)
  arguments: {count: [1, 256]}
  where: [x > 0]
regions:
  typical: {x: "uniform(1, 6)", count: 4096, shapes: [[2, 3]]}
  varied: {like: typical, x: "choice(0.2, 0.9, 1, 30, 1000, 1e4)", count: 50000, shapes: [[6]]}
  many: {like: typical, count: 1048576, shapes: [[1]]}
