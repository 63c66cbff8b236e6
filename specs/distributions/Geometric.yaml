op: Geometric
summary: The number of failures before the first success.
rfc: 20230223_api_design_for_geometric.md
declares: Geometric(probs)
family: distribution
oracle: discrete_laws:geometric
readings:
  - The RFC's mean is 1/p - 1, so the support begins at 0.
  - Its code for prob, cdf, entropy and kl_divergence is that of other distributions. We hold each
    to its definition.
  - Paddle shipped prob and log_prob as pmf and log_pmf, which are what is checked.
bindings:
  paddle: paddle.distribution.Geometric
  torch: torch.distributions.Geometric
  scipy: scipy.stats.geom(probs, -1)
domain: {where: [0 < probs <= 1, 0 < other_probs <= 1, value >= 0, value % 1 == 0]}
regions:
  typical: &easy {probs: &half "uniform(0.1, 0.7)", other_probs: *half, value: "integers(0, 9)", shapes: [[5, 7]]}
  moderate: {probs: &any "log(0.01, 0.99)", other_probs: *any, value: "whole(log(0.5, 16))"}
  small: {probs: &rare "log(1e-12, 0.01)", other_probs: *rare, value: "whole(log(0.01, 4) / probs)"}
  large: {probs: &sure "1 - log(eps, 0.01)", other_probs: *sure, value: "integers(0, 3)"}
  tails: {probs: *half, other_probs: *any, value: "whole(log(16, 1e30))"}
  wide: {probs: &least "log(tiny, 1e-12)", other_probs: *least, value: "whole(log(0.01, 1) / probs)"}
  subnormal: {<<: *easy, probs: &below "log(least, tiny)", other_probs: *below}
  ends: {<<: *easy, probs: "choice(1)", other_probs: "choice(0.5, 1)", value: "choice(0, -0.0, 1, 2)"}
  numbers: {<<: *easy, probs: {python: 0.25}, other_probs: {python: 0.5}, value: [{python: 3}, "integers(0, 9)"]}
sources: {命名与参数设计: [signature]}
parts:
  mean: {}
  mode: {}
  variance: {}
  stddev: {}
  pmf: {like: prob, bindings: {scipy: self.pmf(value), torch: {note: it has only log_prob}}}
  log_pmf: {like: log_prob, bindings: {scipy: self.logpmf(value), torch: self.log_prob(value)}}
  cdf: {bindings: {scipy: self.cdf(value), torch: {note: it has none}}}
  entropy: {}
  kl_divergence: {}
  sample: {}
