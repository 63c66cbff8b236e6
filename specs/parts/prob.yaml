call: self.PART(value)
bindings: {torch: {note: "it has only log_prob"}, scipy: self.pdf(value)}
