# A function of each square matrix of a batch.
family: core
kind: array
tensors: [x]
dtypes: [float32, float64, complex64, complex128]
accuracy:
  contract: scaled
  budget: 16
  reason: Elimination and the two substitutions after it each round a few times for an entry.
domain: {shapes: "(..., n, n)", values: [typical], longest: {n: 33}, work: 140}
regions:
  typical: {x: "conditioned(2, 8)", dims: [{batch: 2, n: 3}], repeat: 2}
  many: {like: typical, dims: [{batch: 128, n: 3}], repeat: 1}
  graded: {x: "conditioned(8, 0.001 / eps**0.75)", dims: [{batch: 8, n: 2}, {batch: 8, n: 3}, {batch: 4, n: 8}]}
  pivoting: {x: "weak_pivot(conditioned(2, 8), 1e3, 1e30)", dims: &small [{batch: 8, n: 3}]}
  scaled: {x: "each_scaled(conditioned(2, 8), tiny**0.125, max**0.125)", dims: *small}
  large: {x: "each_scaled(conditioned(2, 8), 0.9, 1.1)", dims: [{batch: 1, n: 65}]}
clauses:
  values:
    says: It is as accurate as the condition of each matrix allows, at any scale and size.
    source: math
    regions: [typical, many, graded, pivoting, scaled, extreme, singular, large, options]
    graph_regions: [typical, scaled]
    graph_sample: 1
  structure: {source: math}
  gradient:
    says: The gradient is the derivative.
    source: math
    check: gradient
    regions: [typical, graded, scaled, singular, options]
    graph_regions: [typical]
    graph_sample: 1
  structure-gradient: {source: math}
