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
