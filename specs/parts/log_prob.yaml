call: self.PART(value)
bindings: {torch: self.log_prob(value), scipy: self.logpdf(value)}
clauses:
  gradient:
    says: A gradient, if there is one, is the derivative.
    source: math
    check: gradient
    optional: true
    graph_sample: 0
    accuracy: {contract: scaled, budget: 32, scale: 8, reason: "A slope is a sum of terms of about this size, which may cancel."}
