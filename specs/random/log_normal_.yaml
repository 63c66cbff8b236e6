op: log_normal_
summary: Fills a tensor with numbers whose logarithms are normal.
rfc: 20230914_api_design_for_bernoulli_&log_normal.md
declares: log_normal_(x, mean=1.0, std=2.0, name=None)
signature: log_normal_(x, mean=1.0, std=2.0, seed=0)
call: (log_normal_(x, mean, std), x)[1]
family: filler
oracle: samplers:log_normal_
accuracy: {contract: ulp, budget: 128, reason: "exp magnifies the rounding of an argument of up to this size."}
readings:
  - The RFC's goals give the defaults mean=1.0 and std=2.0, and its design 0.0 and 1.0. Paddle built the first.
  - log_normal_ is proposed beside log_normal, with fewer parameters.
excludes:
  complex64: &real-only A log-normal number is real and positive.
  complex128: *real-only
bindings: {paddle: paddle.log_normal_, torch: "(x.log_normal_(mean, std), x)[1]"}
domain: {arguments: {mean: [0.0, -3.0], std: [1.0, 0.25]}, where: std > 0}
regions: {varied: {mean: [-20.0, 0.5, 20.0], std: [0.001, 5.0]}, many: {mean: 0.25, std: 0.75}}
