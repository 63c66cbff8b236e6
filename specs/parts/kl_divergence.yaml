call: self.kl_divergence(other)
bindings: {torch: "torch.distributions.kl_divergence(self, other)"}
accuracy:
  contract: scaled
  budget: 32
  scale: 1
  reason: It is a few functions, each of which may be 8 ULP off, and is added to losses of about this size.
