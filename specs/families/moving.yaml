# An operator from an RFC that only moves elements about. Its region `extreme` has the dtype's
# whole range and its special values, which must all arrive as they were.
family: proposal
kind: array
accuracy: {contract: exact}
domain: {values: [typical, extreme]}
clauses:
  values: {says: Each element arrives in its place., source: math, regions: [typical, extreme], graph_regions: [typical], graph_sample: 1}
  gradient: {says: Each weight goes back to where its element came from., source: math, check: gradient, graph_sample: 1}
