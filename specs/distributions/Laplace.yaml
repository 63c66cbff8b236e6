op: Laplace
summary: The distribution whose density falls exponentially on both sides of loc.
rfc: 20220712_api_design_for_Laplace.md
declares: Laplace(loc, scale)
family: location-scale
oracle: location_laws:laplace
readings:
  - The RFC's kl_divergence lacks the minus sign in its exponent. We hold it to its definition.
  - Its cdf and icdf subtract 1/2, which loses the lower tail. We hold them to their definitions too.
bindings:
  paddle: paddle.distribution.Laplace
  torch: torch.distributions.Laplace
  scipy: scipy.stats.laplace(loc, scale)
sources: {命名与参数设计: [signature]}
parts:
  mean: {shares: [loc]}
  variance: {}
  stddev: {}
  prob: {}
  log_prob: {}
  cdf: {}
  icdf: {}
  entropy: {}
  kl_divergence: {}
  sample: {}
  rsample: {like: sample, regions: {many: null}}
