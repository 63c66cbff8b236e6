op: bernoulli_
summary: Fills a tensor with ones, each with the chance p, and zeros.
rfc: 20230914_api_design_for_bernoulli_&log_normal.md
declares: bernoulli_(x, p=0.5, name=None)
signature: bernoulli_(x, p=0.5, seed=0)
call: (bernoulli_(x, p), x)[1]
family: filler
oracle: samplers:bernoulli_
bindings: {paddle: paddle.bernoulli_, torch: "(x.bernoulli_(p), x)[1]"}
domain: {arguments: {p: [0.1, 0.9]}, where: 0 <= p <= 1}
regions: {varied: {p: [0.0001, 0.25, 0.999]}, many: {p: [0.3, 0.5]}, ends: {p: [0.0, 1.0]}}
parts:
  by_tensor:
    like: option
    signature: bernoulli_by_tensor(x, p, count, seed=0)
    call: bernoulli_by_tensor(copies(x, count), p)
    oracle: samplers:bernoulli_by_tensor
    tensors: [x, p]
    updates: []
    use: [random]
    bindings: {paddle: paddle.bernoulli_, torch: torch.Tensor.bernoulli_}
    domain: {shapes: "(...), (...)", arguments: {}}
    every_region: {count: 4096, shapes: [[2, 3]]}
    regions: {typical: {p: "uniform(0.05, 0.95)"}, ends: {p: "choice(0, 1)"}}
    clauses:
      values: {says: "p may be a tensor, which is broadcast and gives each element its own chance."}
      gradient: null
