call: self.cdf(value)
bindings: {scipy: self.cdf(value)}
