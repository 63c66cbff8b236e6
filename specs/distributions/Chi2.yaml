op: Chi2
summary: The distribution of a sum of df squared normal draws.
rfc: 20240415_api_design_for_Chi2_LKJCholesky.md
declares: Chi2(df)
family: distribution
oracle: positive_laws:chi2
readings:
  - The RFC writes chi2 for the class Chi2. It lists no methods, and builds it on Gamma, whose methods we check.
bindings:
  paddle: paddle.distribution.Chi2
  torch: torch.distributions.Chi2
  scipy: scipy.stats.chi2(df)
domain: {where: [df > 0, value >= 0]}
regions:
  typical: &easy {df: "uniform(1, 8)", value: "uniform(0.5, 6)", shapes: [[5, 7]]}
  moderate: {df: "log(0.4, 200)", value: "df * log(0.1, 3)"}
  small: {df: "log(2e-4, 2)", value: "log(1e-6, 10)"}
  large: {df: "log(200, 1e7)", value: "df + sqrt(df) * uniform(-6, 6)"}
  tails: {<<: *easy, value: "mix(log(tiny, 1e-18), log(1e-18, 0.1), log(10, 1e3), log(1e3, 1e18))", shapes: [[256]]}
  wide: {df: "log(1e-18, 1e18)", value: "log(1e-3, 1e3)"}
  subnormal: {<<: *easy, value: "log(tiny / 64, tiny)"}
  ends: {<<: *easy, df: "choice(1, 2, 3)", value: "choice(0, -0.0, 1, 5)"}
  numbers: {<<: *easy, df: {python: 2.5}}
sources: {命名与参数设计: [signature]}
parts:
  mean: {}
  variance: {}
  prob: {}
  log_prob: {}
  entropy: {}
  sample: {}
