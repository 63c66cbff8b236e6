# Probability distributions, and their methods.
families:
  # A class whose parts are its methods. Regions give every parameter, a `value`, and `other_NAME`.
  # Samplers leave out the regions `tails`, `wide` and `subnormal`.
  distribution:
    family: proposal
    kind: elementwise
    dtypes: [float32, float64]
    accuracy:
      contract: scaled
      budget: 32
      reason: A method is a formula of a few functions, and each may be 8 ULP off.
    excludes:
      complex64: &real-only A distribution of real numbers has no complex parameters.
      complex128: *real-only
    use: [class]
    # A method is made of other operators, so one case of a million elements will do for the great lengths.
    domain: {values: [typical], work: 4200}
    clauses:
      values:
        says: It has the value of its definition.
        source: math
        regions: [typical, moderate]
        graph_regions: [typical]
        graph_sample: 1
      extremes:
        says: So it has for small and large parameters, and far out in the tails.
        source: math
        regions: [small, large, tails, wide, subnormal]
        graph_sample: 0
      ends:
        says: At the ends of the support and of the parameters' range, it has its limit.
        source: math
        regions: [ends]
        graph_sample: 0
      numbers:
        says: Python numbers in place of tensors are refused, or give what float32 tensors would.
        source: convention
        regions: [numbers]
        dtypes: [float32]
        optional: true
        graph_sample: 0

  # A distribution on all real numbers, with the parameters loc and scale.
  location-scale:
    family: distribution
    domain: {where: [scale > 0, other_scale > 0, 0 <= share <= 1]}
    regions:
      typical: &easy
        loc: "uniform(-1, 1)"
        scale: "uniform(1, 2)"
        value: "uniform(-2, 3)"
        share: "uniform(0.05, 0.95)"
        other_loc: "uniform(-1, 1)"
        other_scale: "uniform(1, 2)"
        shapes: [[5, 7]]
      moderate: &in_scale
        scale: "log(1e-3, 1e3)"
        loc: "scale * signed(log(0.01, 30))"
        value: "loc + scale * uniform(-3, 6)"
        other_loc: "loc + scale * uniform(-4, 4)"
        other_scale: "scale * log(0.1, 10)"
      small: {<<: *in_scale, scale: "log(tiny**0.45, 1e-3)"}
      large: {<<: *in_scale, scale: "log(1e3, max**0.45)"}
      tails: {<<: *easy, value: "signed(mix(log(3, 1e3), log(1e3, 1e18)))", other_loc: "signed(log(1, 1e9))",
          other_scale: "log(1e-9, 1e9)", shapes: [[256]]}
      subnormal: {scale: &low "log(tiny, 1e8 * tiny)", loc: &least "signed(log(least, tiny))", value: *least,
          other_loc: *least, other_scale: *low, shapes: [[5, 7]]}
      ends:
        <<: *easy
        loc: &marks "choice(0, -0.0, 1, 5)"
        other_loc: *marks
        scale: &whole "choice(1, 2)"
        other_scale: *whole
        value: "choice(0, -0.0, 1, 5, inf, -inf)"
      numbers: {<<: *easy, loc: [{python: -0.25}, "uniform(-1, 1)"], scale: [{python: 2}, {python: 1.5}],
          other_loc: {python: 0.5}, other_scale: {python: 0.75}}

parts:
  mean:
    bindings: {scipy: self.mean()}

  variance:
    bindings: {scipy: self.var()}

  stddev:
    bindings: {scipy: self.std()}

  prob:
    call: self.PART(value)
    bindings: {torch: {note: "it has only log_prob"}, scipy: self.pdf(value)}

  log_prob:
    call: self.PART(value)
    bindings: {torch: self.log_prob(value), scipy: self.logpdf(value)}
    clauses:
      gradient:
        says: A gradient, if there is one, is the derivative.
        source: math
        check: gradient
        optional: true
        graph_sample: 0
        accuracy:
          contract: scaled
          budget: 32
          scale: 8
          reason: "A slope is a sum of terms of about this size, which may cancel."

  cdf:
    call: self.cdf(value)
    bindings: {scipy: self.cdf(value)}

  icdf:
    call: self.icdf(share)
    bindings: {scipy: self.ppf(share)}
    every_region:
      share: "sprinkle(mix(uniform(0, 1), log(tiny**0.2, 0.5), 1 - log(eps, 0.5)), choice(0, -0.0, least, tiny, 0.5,
        1))"
    regions:
      typical: {share: "uniform(0.05, 0.95)"}
      moderate: {share: "uniform(0.01, 0.99)"}
      numbers: {share: "uniform(0.05, 0.95)"}

  entropy:
    call: self.entropy()
    bindings: {scipy: self.entropy()}
    accuracy:
      contract: scaled
      budget: 32
      scale: 1
      reason: It is a few functions, each of which may be 8 ULP off, and is added to losses of about this size.

  kl_divergence:
    call: self.kl_divergence(other)
    bindings: {torch: "torch.distributions.kl_divergence(self, other)"}
    accuracy:
      contract: scaled
      budget: 32
      scale: 1
      reason: It is a few functions, each of which may be 8 ULP off, and is added to losses of about this size.

  sample:
    call: self.PART(shape)
    draws: independent
    graphs: false
    kind: array
    use: [class, random]
    every_region: {shape: [[50000]], shapes: [[2, 3]], repeat: 1}
    regions:
      typical: {shape: [[4096]]}
      many: {shape: [[4194304]], shapes: [[1]]}
      moderate: {shape: [[250, 200]]}
    domain: {arguments: {shape: [[], [1], [256]]}, independent: [], values: [typical], work: 4200}
    clauses:
      values:
        says: "The draws lie in the support, are independent, and fit the distribution."
        regions: [typical, moderate, many]
      extremes: {says: So they do for small and large parameters., regions: [small, large]}
      ends: {says: So they do at the ends of the parameters' range.}
