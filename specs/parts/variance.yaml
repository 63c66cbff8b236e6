bindings: {scipy: self.var()}
