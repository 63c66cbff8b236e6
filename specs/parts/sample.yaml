call: self.PART(shape)
draws: independent
graphs: false
kind: array
use: [class, random]
every_region: {shape: [[50000]], shapes: [[2, 3]], repeat: 1}
regions:
  typical: {shape: [[4096]]}
  many: {shape: [[4194304]], shapes: [[1]]}
  moderate: {shape: [[250, 200]]}
domain: {arguments: {shape: [[], [1], [256]]}, independent: [], values: [typical], work: 4200}
clauses:
  values: {says: "The draws lie in the support, are independent, and fit the distribution.", regions: [typical, moderate, many]}
  extremes: {says: So they do for small and large parameters., regions: [small, large]}
  ends: {says: So they do at the ends of the parameters' range.}
