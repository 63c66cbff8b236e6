op: Gumbel
summary: The limiting distribution of the largest of many draws with exponential tails.
rfc: 20220908_api_design_for_gumbel.md
declares: Gumbel(loc, scale)
family: location-scale
oracle: location_laws:gumbel
readings:
  - A note in the RFC makes the mean negative. We take its code, which adds Euler's constant times the scale.
  - Its log_prob is the logarithm of prob, which underflows. We hold it to its definition.
bindings:
  paddle: paddle.distribution.Gumbel
  torch: torch.distributions.Gumbel
  scipy: scipy.stats.gumbel_r(loc, scale)
sources: {命名与参数设计: [signature]}
parts:
  mean: {}
  variance: {}
  stddev: {regions: {subnormal: null}}
  prob: {}
  log_prob: {}
  cdf: {}
  entropy: {}
  sample: {}
  rsample: {like: sample, regions: {many: null}}
