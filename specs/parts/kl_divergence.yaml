call: self.kl_divergence(other)
bindings: {torch: "torch.distributions.kl_divergence(self, other)"}
