# A function of a list of tensors. `picks` says which of a, b and c the list holds, and in what order.
family: reshaping
tensors: [a, b, c]
dtypes: [float32, float64, int32, int64]
domain:
  arguments: {picks: [[0, 1, 2], {tuple: [2, 0, 1]}, [0, 1, 2, 1, 0, 2, 2, 0, 1, 0, 1, 2]]}
  work: 300000
regions:
  typical: &list {a: &easy "pairs(uniform(-99, 99), uniform(-9, 9))", b: *easy, c: *easy, picks: [[0, 1, 2]], shapes: [[3, 4]]}
  extreme: {<<: *list, a: &hard "pairs(mix(anywhere(), special()), anywhere())", b: *hard, c: *hard, shapes: [[7, 9]]}
  short: {<<: *list, picks: [[0], [1, 0]], shapes: [[3, 4], [5], []]}
  ranks: {<<: *list, shapes: [[], [5]]}
clauses:
  values: {regions: [typical, extreme, short, ranks]}
  gradient: {regions: [typical, ranks], graph_regions: [typical]}
