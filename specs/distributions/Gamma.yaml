op: Gamma
summary: The gamma distribution with a shape, called concentration, and a rate.
rfc: 20230928_api_design_for_distribution_gamma.md
declares: Gamma(concentration, rate)
family: distribution
oracle: positive_laws:gamma
readings:
  - The RFC calls rate a scale, and its sketch of the class has that parameter alone. We take the signature, and a rate.
  - It promises a backward pass through rsample, which is not checked.
bindings:
  paddle: paddle.distribution.Gamma
  torch: torch.distributions.Gamma
domain: {where: [concentration > 0, rate > 0, other_concentration > 0, other_rate > 0, value >= 0]}
regions:
  typical: &easy {concentration: &few "uniform(0.5, 4)", rate: &one "uniform(0.5, 2)", value: "uniform(0.5, 3)",
      other_concentration: *few, other_rate: *one, shapes: [[5, 7]]}
  moderate: &in_scale
    concentration: "log(0.2, 100)"
    rate: "log(1e-3, 1e3)"
    value: "concentration * log(0.1, 3) / rate"
    other_concentration: "concentration * log(0.1, 10)"
    other_rate: "rate * log(0.1, 10)"
  # A rate below 1 would magnify draws that have underflowed.
  small: {<<: *in_scale, concentration: "log(1e-4, 1)", rate: "log(1, 100)"}
  large:
    <<: *in_scale
    concentration: "log(100, 1e7)"
    rate: "log(1e-12, 1e12)"
    value: "(concentration + sqrt(concentration) * uniform(-4, 4)) / rate"
  tails: {<<: *easy, value: "mix(log(tiny, 1e-18), log(1e-18, 0.1), log(10, 1e3), log(1e3, 1e18))", shapes: [[256]]}
  wide:
    concentration: &any "log(1e-17, 1e17)"
    rate: *any
    value: "log(1e-3, 1e3) / rate"
    other_concentration: *any
    other_rate: *any
    shapes: [[512]]
  subnormal: {<<: *easy, value: "log(tiny / 64, tiny)"}
  ends:
    <<: *easy
    concentration: &whole "choice(0.5, 1, 2)"
    other_concentration: *whole
    rate: *whole
    other_rate: *whole
    value: "choice(0, -0.0, 1, 5)"
  numbers:
    <<: *easy
    concentration: {python: 2.5}
    rate: {python: 1.5}
    other_concentration: {python: 0.75}
    other_rate: {python: 0.25}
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
