call: self.entropy()
bindings: {scipy: self.entropy()}
