bindings: {scipy: self.std()}
