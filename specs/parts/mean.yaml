bindings: {scipy: self.mean()}
