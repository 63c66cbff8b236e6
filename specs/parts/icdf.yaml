call: self.icdf(share)
bindings: {scipy: self.ppf(share)}
every_region: {share: "mix(uniform(0.01, 0.99), log(eps, 0.5), 1 - log(eps, 0.5))"}
regions:
  typical: {share: "uniform(0.05, 0.95)"}
