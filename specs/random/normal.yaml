op: normal
summary: Complex normal numbers, whose real and imaginary parts share the variance equally.
rfc: 20240506_api_design_for_complex_gaussian_distribution.md
declares: normal(mean=0.0, std=1.0, shape=None, name=None)
signature: normal(mean, std, count, seed=0)
call: real_pairs(normal(copies(mean, count), copies(std, count)))
family: sampler
oracle: samplers:complex_normal
tensors: {mean: same, std: real}
outputs: {out: real}
dtypes: [complex64, complex128]
readings:
  - The RFC adds the complex dtypes to functions that exist, so the signatures, with the parameters mean,
    std, shape, name and no other, are Paddle's. Real dtypes are outside it.
  - Its gaussian and standard_normal are reached through normal and randn.
excludes: {mean=number: "A real number gives real draws, and a spec cannot write a complex one but as a tensor."}
bindings: {paddle: paddle.normal}
domain: {shapes: "(...), (...)", arguments: {count: [1, 256]}, where: std > 0}
regions:
  typical: &easy {mean: "pairs(uniform(-2, 2), uniform(-2, 2))", std: "uniform(0.5, 2)", count: 4096, shapes: [[3]]}
  varied: {std: "log(1e-9, 1e9)", mean: "pairs(uniform(-1, 1), uniform(-1, 1)) * std", count: 50000, shapes: [[3]]}
  many: {<<: *easy, count: 2097152, shapes: [[1]]}
  wide: {<<: *easy, mean: "pairs(uniform(20, 40), uniform(20, 40))", count: 8, shapes: [[70001]]}
parts:
  randn:
    declares: randn(shape, dtype=None, name=None)
    signature: randn(mean, count, seed=0)  # which gives only its dtype
    call: real_pairs(randn([count], mean.dtype))
    oracle: samplers:complex_standard_normal
    bindings: {paddle: paddle.randn, torch: "real_pairs(torch.randn([count], dtype=mean.dtype))"}
    domain: {shapes: (), arguments: {count: size(n)}, work: 70001}
    every_region: {mean: choice(0), shapes: [[]]}
    regions: {varied: {count: [1, 2, 4095]}, wide: null}
  one_std:
    like: option
    signature: normal_of_one_std(mean, std, count, seed=0)
    call: real_pairs(normal_of_one_std(copies(mean, count), std))
    tensors: {mean: same}
    use: [random]
    bindings: {paddle: paddle.normal}
    domain: {shapes: (...)}
    regions: {typical: {std: [0.75, 3.0]}}
    clauses: {values: {says: std may be a Python number.}, gradient: null}
