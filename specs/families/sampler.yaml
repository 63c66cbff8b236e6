# A random function. Its regions give `count` draws of each element, or a tensor of that many.
family: proposal
kind: array
draws: independent
graphs: false
dtypes: [float32, float64]
accuracy: {contract: ulp}
use: [class, random]
domain: {independent: [], work: 4200}
clauses:
  values:
    says: The draws lie in the support, are independent, and fit the distribution.
    source: math
    regions: [typical, varied, many, wide]
  ends:
    says: So they do at the ends of the parameters' range.
    source: math
    regions: [ends]
