call: self.PART(value)
bindings: {torch: self.log_prob(value), scipy: self.logpdf(value)}
clauses:
  gradient: {says: "A gradient, if there is one, is the derivative.", source: math, check: gradient, optional: true, graph_sample: 0}
