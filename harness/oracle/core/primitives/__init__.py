"""The steps that formulas are made of. Each is one `Primitive`: a value, an error, gradients."""
