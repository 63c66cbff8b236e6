op: Binomial
summary: The number of successes in total_count trials.
rfc: 20230926_api_design_for_binomial.md
declares: Binomial(total_count, probs)
family: distribution
oracle: discrete_laws:binomial
readings:
  - The RFC writes binomial for the class Binomial.
  - The dtypes float16 and bfloat16 that it lists are those of the function binomial on a GPU.
  - Its entropy and kl_divergence are sums over the support. They may have the roundings of such a sum,
    and are checked up to 1,000 trials.
bindings:
  paddle: paddle.distribution.Binomial
  torch: torch.distributions.Binomial
  scipy: scipy.stats.binom(total_count, probs)
domain:
  where: [total_count % 1 == 0, total_count >= 0, 0 <= probs <= 1, value % 1 == 0, 0 <= value <= total_count]
regions:
  typical: &easy
    total_count: "integers(6, 12)"
    probs: &half "uniform(0.1, 0.9)"
    other_probs: *half
    value: "integers(0, 6)"
    shapes: [[5, 7]]
  moderate:
    total_count: &some "whole(log(1, 200))"
    probs: &any "log(0.01, 0.99)"
    other_probs: *any
    value: &within "whole(uniform(0, 1) * total_count + 0.5)"
  small:
    total_count: "whole(log(4, 1e7))"
    probs: "log(1e-3, 4) / total_count"
    other_probs: &rare "log(1e-7, 0.01)"
    value: "integers(0, 4)"
  large:
    total_count: "whole(log(200, 1e7))"
    probs: "mix(uniform(0.05, 0.95), 1 - log(1e-4, 0.05))"
    other_probs: *half
    value: "whole(total_count * probs + uniform(0, 0.9))"
  tails:
    total_count: *some
    probs: &far "mix(log(1e-18, 0.01), 1 - log(eps, 0.01))"
    other_probs: *far
    value: *within
  wide:
    total_count: "whole(log(1e4, 1e18))"
    probs: *half
    other_probs: *half
    value: "whole(total_count * uniform(0, 1))"
  subnormal: {<<: *easy, probs: "log(tiny / 64, tiny)"}
  ends:
    total_count: "choice(0, -0.0, 1, 2, 5)"
    probs: &ends "choice(0, -0.0, 0.5, 1)"
    other_probs: *ends
    value: "total_count * choice(0, -0.0, 1)"
  numbers: {<<: *easy, total_count: {python: 9}, probs: [{python: 0.25}, *half], other_probs: {python: 0.625}}
sources: {命名与参数设计: [signature]}
parts:
  mean: {}
  variance: {}
  prob:
    bindings: {scipy: self.pmf(value), torch: {note: it has only log_prob}}
    regions: {outside: {value: "mix(total_count + integers(1, 3), integers(-3, -1))"}}
    clauses:
      outside:
        says: "A count outside the support is refused, or has the chance 0."
        source: math
        regions: [outside]
        optional: true
        graph_sample: 0
  log_prob: {bindings: {scipy: self.logpmf(value), torch: self.log_prob(value)}}
  entropy:
    bindings: {scipy: self.entropy(), torch: {note: it needs the same total_count throughout}}
    domain: &summed {where: [total_count % 1 == 0, 0 <= total_count <= 1000, 0 <= probs <= 1], longest: {...: 70001}}
    regions: &fewer
      small: {total_count: "whole(log(4, 1000))", shapes: [[64]]}
      large: {total_count: "whole(log(200, 1000))", shapes: [[16]]}
      wide: null
  kl_divergence:
    domain:
      <<: *summed
      where: [total_count % 1 == 0, 0 <= total_count <= 1000, 0 <= probs <= 1, 0 <= other_probs <= 1]
    regions: *fewer
  kl_of_other_counts:
    call: self.kl_divergence(Binomial(other_total_count, other_probs))
    bindings: {torch: {note: it refuses a second distribution with more trials}}
    every_region: {other_total_count: "total_count + integers(-1, 9)"}
    domain:
      where:
        - total_count % 1 == 0
        - other_total_count % 1 == 0
        - 0 <= total_count <= 1000
        - 0 <= other_total_count <= 1000
        - 0 < probs < 1
        - 0 < other_probs < 1
      longest: {...: 70001}
      broadcast: []
    regions: {<<: *fewer, typical: {other_total_count: "integers(12, 16)"}, numbers: null, subnormal: null,
        ends: {probs: *half, other_probs: *half, other_total_count: "choice(0, -0.0, 1, 5)"}}
  sample: {}
