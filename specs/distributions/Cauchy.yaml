op: Cauchy
summary: The distribution of the ratio of two normal draws, which has no mean.
rfc: 20230220_api_design_for_cauchy.md
declares: Cauchy(loc, scale)
family: location-scale
oracle: location_laws:cauchy
readings:
  - The RFC's code for the methods is that of the multivariate normal distribution. We hold each to its definition.
  - Its design leaves out cdf, which its tests call. We check it.
  - It has mean, variance and stddev raise an exception. They have no value to judge, and are not checked.
bindings:
  paddle: paddle.distribution.Cauchy
  torch: torch.distributions.Cauchy
  scipy: scipy.stats.cauchy(loc, scale)
sources: {命名与参数设计: [signature]}
parts:
  prob: {}
  log_prob: {}
  cdf: {}
  entropy: {}
  kl_divergence: {regions: {subnormal: {scale: "uniform(1, 2)", other_scale: "uniform(1, 2)"}}}
  sample: {}
  rsample: {like: sample, regions: {many: null}}
