# A class whose parts are its methods. Regions give every parameter, a `value`, and `other_NAME`.
# Samplers leave out the regions `tails`, `wide` and `subnormal`.
family: proposal
kind: elementwise
dtypes: [float32, float64]
accuracy:
  contract: scaled
  budget: 32
  reason: A method is a formula of a few functions, and each may be 8 ULP off.
use: [class]
# A method is made of other operators, so one case of a million elements will do for the great lengths.
domain: {values: [typical], work: 4200}
clauses:
  values:
    says: It has the value of its definition.
    source: math
    regions: [typical, moderate]
    graph_regions: [typical]
    graph_sample: 1
  extremes:
    says: So it has for small and large parameters, and far out in the tails.
    source: math
    regions: [small, large, tails, wide, subnormal]
    graph_sample: 0
  ends:
    says: At the ends of the support and of the parameters' range, it has its limit.
    source: math
    regions: [ends]
    graph_sample: 0
  numbers:
    says: Python numbers in place of tensors are refused, or give what float32 tensors would.
    source: convention
    regions: [numbers]
    dtypes: [float32]
    optional: true
    graph_sample: 0
