op: log_normal
summary: Numbers whose logarithms are normal.
rfc: 20230914_api_design_for_bernoulli_&log_normal.md
declares: log_normal(mean=1.0, std=2.0, shape=None, name=None)
signature: log_normal(mean, std, count, seed=0)
call: log_normal(copies(mean, count), copies(std, count))
family: sampler
oracle: samplers:log_normal
tensors: [mean, std]
accuracy: {contract: ulp, budget: 128, reason: "exp magnifies the rounding of an argument of up to this size."}
readings:
  - The RFC's design has the parameters x and dtype, and its goals have no x. We take the signature that Paddle built.
  - The defaults of mean, std and shape are those of the RFC's goals.
excludes:
  complex64: &real-only A log-normal number is real and positive.
  complex128: *real-only
bindings: {paddle: paddle.log_normal}
domain: {shapes: "(...), (...)", arguments: {count: [1, 256]}, where: std > 0}
regions:
  typical: &easy {mean: "uniform(-2, 2)", std: "uniform(0.5, 2)", count: 4096, shapes: [[2, 3]]}
  varied: {mean: "uniform(-20, 20)", std: "log(1e-3, 5)", count: 50000, shapes: [[6]]}
  many: {<<: *easy, count: 4194304, shapes: [[1]]}
  wide: {<<: *easy, count: 2, shapes: [[70001]]}
sources: {命名与参数设计: [signature]}
parts:
  of_numbers:
    signature: log_normal(mean, std, count, seed=0)
    call: log_normal(mean, std, [count])
    dtypes: [float32]
    tensors: {}
    domain: {shapes: none, arguments: {count: size(n), mean: [0.0, -3.5], std: [0.25, 2.0]}, work: 70001}
    every_region: {mean: 0.25, std: 0.75, shapes: [[]]}
    regions: {varied: {mean: [-20.0, 20.0], std: [0.001, 5.0]}, wide: {count: [1, 2]}}
