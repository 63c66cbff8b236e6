op: feature_alpha_dropout
summary: Sets whole channels to SELU's limit, and then restores the mean and the variance.
rfc: 20240604_api_design_for_feature_alpha_dropout.md
declares: feature_alpha_dropout(x, p=0.5, training=True, name=None)
signature: feature_alpha_dropout(x, count, p=0.5, seed=0)
call: feature_alpha_dropout(copies(x, count), p)
family: sampler
oracle: samplers:feature_alpha_dropout
tensors: [x]
draws: dependent
accuracy: {contract: ulp, scale: 4, reason: "The result is a x + b, whose terms of about this size may cancel."}
readings:
  - The RFC's code gives zeros for p = 1, where its formula has no value. We take the zeros.
  - The RFC gives the layer no signature. We take Paddle's, and only the dtypes float32 and float64 of its
    list, since Paddle's half types have no kernels on the CPU.
excludes:
  complex64: &real-only SELU's limit, and the moments that are restored, are those of real numbers.
  complex128: *real-only
  int32: &whole The result a x + b is no whole number, so an integer dtype cannot hold it.
  int64: *whole
bindings:
  paddle: paddle.nn.functional.feature_alpha_dropout
  torch: torch.nn.functional.feature_alpha_dropout(copies(x, count), p, True)
domain: {shapes: "(..., c)", arguments: {count: [1, 256], p: [0.1, 0.9]}, where: 0 <= p <= 1}
regions:
  typical: {x: "uniform(0, 4)", count: 4096, shapes: [[2, 3]]}
  varied: {x: "signed(log(1e-3, 1e6))", count: 50000, p: [0.001, 0.2, 0.999], shapes: [[6]]}
  many: {x: "uniform(0, 4)", count: 4194304, p: 0.3, shapes: [[1]]}
  wide: {x: "uniform(1, 4)", count: 2, shapes: [[35003, 2]]}
  ends: {x: "uniform(0, 4)", count: 50000, p: [0.0, 1.0], shapes: [[6]]}
sources: {命名与参数设计: [signature]}
clauses:
  illegal-p:
    says: A p outside 0 to 1 is refused.
    source: rfc
    section: API实现方案
    check: rejects
    calls: [{p: -0.5}, {p: 1.5}]
parts:
  channels:  # The mean of a channel has two values only if it is kept or dropped whole.
    call: feature_alpha_dropout(copies(x, count), p).mean(-1)
    oracle: samplers:channel_means_after_dropout
    draws: independent
    bindings: {torch: "torch.nn.functional.feature_alpha_dropout(copies(x, count), p, True).mean(-1)"}
    domain: {shapes: "(c, l)", where: [0 <= p <= 1, l >= 1], longest: {l: 65}}
    regions: {varied: {p: 0.3, shapes: [[6, 2]]}, many: null, ends: null}
  evaluation:
    signature: feature_alpha_dropout(x, p=0.5)
    call: in_mode(self, False)(x).flatten()
    declares: FeatureAlphaDropout(p=0.5, name=None)
    oracle: samplers:unchanged_by_dropout
    draws: null
    accuracy: {contract: exact}
    use: [class]
    bindings: {paddle: paddle.nn.FeatureAlphaDropout, torch: torch.nn.FeatureAlphaDropout}
    domain: {shapes: "(..., n, c)", work: 70001}
    regions: {varied: {x: "mix(anywhere(), special())", shapes: [[8, 32]]}, many: null, ends: null}
    clauses: {values: {says: "In evaluation, the layer changes nothing."}}
    shares: [x]
  layer:
    declares: FeatureAlphaDropout(p=0.5, name=None)
    call: self(copies(x, count))
    bindings: {paddle: paddle.nn.FeatureAlphaDropout, torch: torch.nn.FeatureAlphaDropout}
    use: [class, random]
    regions: {many: null}
