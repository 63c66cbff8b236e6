op: ContinuousBernoulli
summary: The density on [0, 1] that is proportional to probs^x (1 - probs)^(1 - x).
rfc: 20230927_api_design_for_ContinuousBernoulli.md
declares: ContinuousBernoulli(probs, lims=(0.499, 0.501))
family: distribution
oracle: continuous_bernoulli:continuous_bernoulli
readings:
  - The RFC's series for the mean, the variance and the constant have slips in their powers and signs. We hold each
    method to its definition. Outside lims it may cancel as the RFC's closed form does.
  - It does not say what shape a Python number has, nor that the two sides of a divergence broadcast.
bindings:
  paddle: paddle.distribution.ContinuousBernoulli
  torch: torch.distributions.ContinuousBernoulli
domain: {where: [0 < probs < 1, 0 < other_probs < 1, 0 <= value <= 1, 0 <= share <= 1]}
regions:
  typical: &easy
    probs: &aside "0.5 + signed(uniform(0.2, 0.4))"
    other_probs: *aside
    value: &inside "uniform(0.2, 0.9)"
    share: *inside
    shapes: [[5, 7]]
  moderate: {probs: &any "uniform(0.01, 0.99)", other_probs: *any, value: "uniform(0.1, 1)"}
  small: {probs: &rare "log(eps, 0.01)", other_probs: *rare, value: *inside}
  large: {probs: &sure "1 - log(eps, 0.01)", other_probs: *sure, value: *inside}
  tails: {probs: *aside, other_probs: *any, value: "mix(log(1e-18, 0.1), 1 - log(eps, 0.1))"}
  wide: {probs: &least "log(1e-30, eps)", other_probs: *least, value: *inside, shapes: [[64]]}
  middle: {probs: &half "0.5 + signed(mix(log(eps, 1e-3), log(5e-4, 0.02)))", other_probs: *half, value: *inside}
  ends:
    <<: *easy
    probs: &marks "choice(0.25, 0.5, 0.75)"
    other_probs: *marks
    value: "choice(0, -0.0, least, 0.5, 1)"
  numbers: {<<: *easy, probs: {python: 0.25}, other_probs: {python: 0.75}}
sources: {命名与参数设计: [signature]}
clauses:
  middle:
    says: "Near probs = 1/2 it keeps its digits, on both sides of lims."
    source: math
    regions: [middle]
    graph_sample: 0
parts:
  mean: &no_numbers {regions: {numbers: null}}
  variance: *no_numbers
  prob: {}
  log_prob: {}
  cdf: {}
  icdf: {}
  entropy: *no_numbers
  kl_divergence: {<<: *no_numbers, domain: {broadcast: [], equal: [probs, other_probs]}}
  sample: *no_numbers
  rsample: {like: sample, regions: {many: null, numbers: null}}
