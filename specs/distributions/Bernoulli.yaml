op: Bernoulli
summary: One trial, which gives 1 with the chance probs, and else 0.
rfc: 20230313_api_design_for_distribution_bernoulli.md
declares: Bernoulli(probs)
family: distribution
oracle: discrete_laws:bernoulli
readings:
  - The RFC has probs clamped before a logarithm. So only mean and variance are checked below the dtype's epsilon.
  - Its tests have 0 and 1 refused. A right answer for them will do as well.
  - Its rsample gives the draw before the sigmoid, at a temperature of 1.
bindings:
  paddle: paddle.distribution.Bernoulli
  torch: torch.distributions.Bernoulli
  scipy: scipy.stats.bernoulli(probs)
domain: {where: [1e-16 < probs < 1, 1e-16 < other_probs < 1, 0 <= value <= 1, value % 1 == 0]}
regions:
  typical: &easy {probs: &half "uniform(0.1, 0.9)", other_probs: *half, value: &bit "choice(0, 1)", shapes: [[5, 7]]}
  moderate: {probs: &any "log(0.05, 0.99)", other_probs: *any, value: "choice(0, -0.0, 1)"}
  small: {probs: &rare "log(eps, 0.05)", other_probs: *rare, value: *bit}
  large: {probs: &sure "1 - log(eps, 0.01)", other_probs: *sure, value: *bit}
  numbers: {<<: *easy, probs: {python: 0.25}, other_probs: {python: 0.625}}
sources: {命名与参数设计: [signature], 测试异常: [no-chance, certain]}
parts:
  mean:
    shares: [probs]
    domain: &all {where: 0 < probs < 1}
    regions: &below_epsilon {wide: {probs: "log(tiny, eps)", shapes: [[256]]}, subnormal: {probs: "log(least, tiny)"}}
    clauses:
      no-chance:
        says: "A probs below 0, above 1 or NaN is refused."
        check: rejects
        calls: [{probs: [-0.1]}, {probs: [1.1]}, {probs: [nan]}]
        graph_sample: 0
      certain:
        says: "A probs of 0 or 1 is refused, or has the right mean."
        check: rejects
        unless_right: true
        calls: [{probs: [0]}, {probs: [1]}]
        graph_sample: 0
  variance: {domain: *all, regions: *below_epsilon}
  prob: {bindings: {scipy: self.pmf(value), torch: {note: it has only log_prob}}}
  log_prob: {bindings: {scipy: self.logpmf(value), torch: self.log_prob(value)}}
  cdf:
    bindings: {scipy: self.cdf(value), torch: {note: it has none}}
    domain: {where: 1e-16 < probs < 1}
    every_region: {value: "mix(uniform(-1, 2), signed(log(1e-18, 1e18)), special(), nudged(choice(1, -least)))"}
    regions: {typical: {value: "uniform(-0.5, 1.5)"}}
  entropy: {}
  kl_divergence: {}
  sample: {}
  rsample: {like: sample, bindings: {torch: {note: it has none}}}
