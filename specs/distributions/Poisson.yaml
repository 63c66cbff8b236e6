op: Poisson
summary: The number of events in a unit of time, when they come at a constant rate.
rfc: 20230926_api_design_for_poisson.md
declares: Poisson(rate)
family: distribution
oracle: discrete_laws:poisson
readings:
  - The RFC writes poisson for the class Poisson.
  - Its entropy and kl_divergence are sums over the support. They may have the roundings of such a sum,
    and are checked up to a rate of 1,000.
  - It does not say what shape a Python number has, nor that the two sides of a divergence broadcast.
bindings:
  paddle: paddle.distribution.Poisson
  torch: torch.distributions.Poisson
  scipy: scipy.stats.poisson(rate)
domain: {where: [rate > 0, value >= 0, value % 1 == 0]}
regions:
  typical: &easy {rate: &few "uniform(0.5, 6)", other_rate: *few, value: "integers(0, 9)", shapes: [[5, 7]]}
  moderate: {rate: &any "log(0.1, 100)", other_rate: *any, value: "whole(rate * log(0.3, 3))"}
  small: {rate: &rare "log(1e-5, 0.1)", other_rate: *rare, value: "choice(0, -0.0, 1, 2, 3)"}
  large: {rate: "log(100, 4e6)", other_rate: "log(1, 1000)", value: "whole(rate + sqrt(rate) * uniform(-4, 4))"}
  tails: {rate: *few, other_rate: &least "log(1e-18, 1e-3)", value: "whole(mix(log(10, 200), log(200, 1e18)))"}
  wide: {rate: "log(1e-18, 1e18)", other_rate: *few, value: "integers(0, 3)"}
  subnormal: {<<: *easy, rate: "log(tiny / 64, tiny)"}
  ends: {<<: *easy, rate: &whole "choice(1, 2, 10)", other_rate: *whole}
  numbers: {<<: *easy, rate: [{python: 2.5}, {python: 3}], other_rate: {python: 0.75}}
sources: {命名与参数设计: [signature]}
parts:
  mean: {shares: [rate], regions: {numbers: null}}
  variance: {shares: [rate], regions: {numbers: null}}
  prob:
    bindings: {scipy: self.pmf(value), torch: {note: it has only log_prob}}
    regions: {outside: {value: "integers(-3, -1)"}}
    clauses:
      outside:
        says: "A count outside the support is refused, or has the chance 0."
        source: math
        regions: [outside]
        optional: true
        graph_sample: 0
  log_prob: {bindings: {scipy: self.logpmf(value), torch: self.log_prob(value)}}
  entropy:
    bindings: {scipy: self.entropy(), torch: {note: it has none}}
    domain: &summed {where: 0 < rate <= 1000, longest: {...: 70001}}
    regions: &fewer
      large: {rate: "log(100, 1000)", shapes: [[16]]}
      wide: {rate: *least, shapes: [[64]]}
      numbers: null
  kl_divergence:
    domain: {<<: *summed, where: [0 < rate <= 1000, 0 < other_rate <= 1000], broadcast: [], equal: [rate, other_rate]}
    regions: *fewer
  sample: {regions: {numbers: null}}
