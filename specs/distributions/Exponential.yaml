op: Exponential
summary: The waiting time for an event that comes at a constant rate.
rfc: 20230928_api_design_for_distribution_exponential.md
declares: Exponential(rate)
family: distribution
oracle: positive_laws:exponential
readings:
  - The RFC promises no cdf or icdf. Paddle shipped both, and they are checked where they exist.
  - It promises a backward pass through rsample, which is not checked.
bindings:
  paddle: paddle.distribution.Exponential
  torch: torch.distributions.Exponential
domain: {where: [rate > 0, other_rate > 0, value >= 0, 0 <= share <= 1]}
regions:
  typical: &easy
    rate: &one "uniform(0.5, 2)"
    other_rate: *one
    value: "uniform(0.2, 3)"
    share: "uniform(0.05, 0.95)"
    shapes: [[5, 7]]
  moderate: &in_scale {rate: "log(1e-3, 1e3)", other_rate: "rate * log(0.1, 10)", value: "log(0.05, 10) / rate"}
  small: {<<: *in_scale, rate: "log(tiny**0.45, 1e-3)"}
  large: {<<: *in_scale, rate: "log(1e3, max**0.45)"}
  tails: {rate: *one, other_rate: "log(1e-18, 1e18)", value: "mix(log(1e-18, 0.05), log(10, 1e3), log(1e3, 1e18))"}
  subnormal: {<<: *easy, rate: "log(1e6, 1e12)", value: "log(least, tiny)"}
  ends: {<<: *easy, rate: &whole "choice(1, 2)", other_rate: *whole, value: "choice(0, -0.0, 1, 5)"}
  numbers: {<<: *easy, rate: {python: 1.5}, other_rate: {python: 0.25}}
sources: {命名与参数设计: [signature]}
parts:
  mean: {}
  variance: {}
  prob: {}
  log_prob: {}
  cdf: &unpromised {waivers: [{clause: output, reason: the RFC does not promise this method}]}
  icdf: *unpromised
  entropy: {}
  kl_divergence: {}
  sample: {}
  rsample: {like: sample, regions: {many: null}}
