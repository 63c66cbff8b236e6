op: multinomial
summary: Places, each drawn with a chance in proportion to its weight.
follows: Paddle 3.3, paddle.multinomial
declares: multinomial(x, num_samples=1, replacement=False, name=None)
signature: multinomial(x, count, seed=0)
call: multinomial(x, count, True)
family: random-function
oracle: random_functions:multinomial
tensors: [x]
outputs: {out: int64}
excludes:
  replacement: Without it the draws depend on one another.
bindings:
  paddle: paddle.multinomial
  torch: torch.multinomial
domain:
  shapes: (n)
  arguments: {count: [1, 4096]}
  where: [n >= 1, x > 0]
regions:
  typical: {x: "uniform(0.5, 4)", count: 4096, shapes: [[7]]}
  varied: {like: typical, x: "mix(log(1e-3, 1e3), choice(0))", count: 100000, shapes: [[40]]}
  many: {like: typical, count: 1048576}
  wide: {like: typical, count: 100000, shapes: [[2], [16]]}
