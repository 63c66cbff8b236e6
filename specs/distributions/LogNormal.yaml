op: LogNormal
summary: The distribution of the exponential of a normal draw.
rfc: 20220907_api_design_for_log_normal.md
declares: LogNormal(loc, scale)
family: distribution
oracle: positive_laws:log_normal
readings:
  - The RFC also adds rsample to Normal and TransformedDistribution, which are checked through this class.
excludes:
  complex64: &real-only A distribution of real numbers has no complex parameters.
  complex128: *real-only
  loc=list: &listed The constructor turns a list into a float32 tensor, and such tensors are checked.
  scale=list: *listed
bindings:
  paddle: paddle.distribution.LogNormal
  torch: torch.distributions.LogNormal
domain: {where: [scale > 0, other_scale > 0, value > 0]}
regions:
  typical: &easy {loc: &near "uniform(-1, 1)", scale: &one "uniform(0.5, 1.5)", value: "log(0.2, 5)",
      other_loc: *near, other_scale: *one, shapes: [[5, 7]]}
  moderate: &in_scale {scale: "log(0.01, 4)", loc: "signed(log(1e-3, 12))", value: "exp(loc + scale * uniform(-4, 4))",
      other_loc: "loc + scale * uniform(-4, 4)", other_scale: "scale * log(0.1, 10)"}
  small: {<<: *in_scale, scale: "log(1e-7, 0.01)", loc: "signed(log(1e-7, 1))"}
  large: {<<: *in_scale, scale: "uniform(3, 6)", loc: "uniform(-24, 24)"}
  tails:
    <<: *easy
    value: "log(tiny**0.9, max**0.9)"
    other_scale: "log(1e-3, 1e5)"
    other_loc: "signed(log(1, 1e5))"
    shapes: [[256]]
  wide:
    scale: &any "mix(log(1e-18, 1e18), log(tiny**0.2, max**0.2))"
    loc: &far "signed(mix(log(1e-18, 1e18), log(1, 100)))"
    value: "log(1e-18, 1e18)"
    other_loc: *far
    other_scale: *any
  subnormal: {<<: *easy, loc: "ln(tiny) + uniform(-2, 2)", value: "log(tiny / 64, tiny)"}
  ends:
    <<: *easy
    loc: &marks "choice(0, -0.0, 1, 5)"
    other_loc: *marks
    scale: &whole "choice(1, 2)"
    other_scale: *whole
    value: "choice(1, 5)"
  numbers:
    <<: *easy
    loc: {python: -0.25}
    scale: {python: 1.5}
    other_loc: {python: 0.5}
    other_scale: {python: 0.75}
sources: {命名与参数设计: [signature]}
parts:
  mean: {}
  variance: {}
  prob: {}
  log_prob: {}
  entropy: {}
  kl_divergence: {}
  sample: {}
  rsample: {like: sample, regions: {many: null}}
