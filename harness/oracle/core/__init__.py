"""The numerical core: formulas on tensors, with their values, errors and derivatives."""
