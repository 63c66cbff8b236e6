# A loss with a `reduction`. Its spec says what the values are, and gives the regions that it has.
family: proposal
kind: array
dtypes: [float32, float64]
accuracy: {contract: accumulated}
domain: {independent: []}
clauses:
  values: {source: math, regions: [typical, options, weighted, scaled, long], graph_regions: [typical]}
  special-values: {says: A NaN or an infinity shows in its own loss and in no other., source: math, regions: [special], graph_sample: 0}
  gradient: {says: The gradient is the derivative., source: math, check: gradient, regions: [typical, options, weighted, scaled], graph_regions: [typical], graph_sample: 1}
  unknown-reduction: {says: An unknown reduction is refused., source: review, check: rejects, calls: [{reduction: average}], graph_sample: 0}
