call: self.icdf(share)
bindings: {scipy: self.ppf(share)}
every_region: {share: "sprinkle(mix(uniform(0, 1), log(tiny**0.2, 0.5), 1 - log(eps, 0.5)), choice(0, -0.0, least, tiny, 0.5, 1))"}
regions:
  typical: {share: "uniform(0.05, 0.95)"}
  moderate: {share: "uniform(0.01, 0.99)"}
  numbers: {share: "uniform(0.05, 0.95)"}
