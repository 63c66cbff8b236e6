# Factors are not unique, so they are judged by what they must give: see `factors` in docs/specs.md.
family: linear-algebra
accuracy:
  contract: scaled
  budget: 32
  reason: An entry meets several reflections and rotations on each side, and each rounds a few times.
domain: {shapes: "(..., m, n)", values: [typical], longest: {m: 129, n: 129}, work: 9000}
regions:
  typical: {dims: &small [{batch: 8, m: 4, n: 3}]}
  many: {dims: [{batch: 128, m: 4, n: 3}]}
  graded: {x: "conditioned(8, 1 / eps**2)", dims: [{batch: 8, m: 4, n: 3}, {batch: 4, m: 8, n: 9}]}
  scaled: {x: "each_scaled(conditioned(2, 8), tiny**0.75, max**0.75)", dims: *small}
  singular: {x: [deficient(), choice(0), "conditioned(1, 1)"], dims: *small}
  large: {dims: [{batch: 1, m: 131, n: 65}]}
  pivoting: null
clauses:
  values: {says: "The factors give the matrix back, are orthonormal, and have their shape and order."}
  gradient: null
  structure-gradient: null
