# Operators on matrices.
families:
  # A function of each square matrix of a batch.
  linear-algebra:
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

  # A function of the singular values, or of the pseudo-inverse. Its gradient comes of differences, which are slow.
  from-singular-values:
    family: linear-algebra
    accuracy:
      contract: scaled
      budget: 32
      reason: An entry meets several reflections and rotations on each side, and each rounds a few times.
    domain: {shapes: "(..., m, n)", where: [m >= 1, n >= 1], longest: {m: 17, n: 17}, work: 100}
    regions:
      typical: {dims: [{batch: 2, m: 3, n: 2}], repeat: 1}
      many: null
      graded: {like: typical, x: "conditioned(8, 0.01 / eps**0.4)", dims: [{batch: 4, m: 6, n: 4}]}
      pivoting: null
      scaled: {like: typical, dims: [{batch: 8, m: 3, n: 4}]}
      large: {like: typical, dims: [{batch: 1, m: 35, n: 33}]}
    clauses:
      gradient: {regions: [typical], passes: reverse, optional: true, dtypes: [float32, float64]}
      structure-gradient: null

  # Factors are not unique, so they are judged by what they must give: see `factors` in docs/specs.md.
  factorisation:
    family: linear-algebra
    accuracy:
      contract: scaled
      budget: 32
      reason: An entry meets several reflections and rotations on each side, and each rounds a few times.
    domain: {shapes: "(..., m, n)", values: [typical], longest: {m: 129, n: 129}, work: 9000}
    regions:
      typical: {dims: &factorisation-small [{batch: 8, m: 4, n: 3}]}
      many: {dims: [{batch: 128, m: 4, n: 3}]}
      graded: {x: "conditioned(8, 1 / eps**2)", dims: [{batch: 8, m: 4, n: 3}, {batch: 4, m: 8, n: 9}]}
      scaled: {x: "each_scaled(conditioned(2, 8), tiny**0.75, max**0.75)", dims: *factorisation-small}
      singular: {x: [deficient(), choice(0), "conditioned(1, 1)"], dims: *factorisation-small}
      large: {dims: [{batch: 1, m: 131, n: 65}]}
      pivoting: null
    clauses:
      values: {says: "The factors give the matrix back, are orthonormal, and have their shape and order."}
      gradient: null
      structure-gradient: null

clause-sets:
  # For cdist and pdist.
  distances:
    values:
      says: Each value is the p-norm of the difference of two rows.
      source: math
      regions: [typical, orders, close]
      graph_regions: [typical, orders]
    any-order:
      says: p is taken at the precision of the result.
      source: math
      regions: [inexact-order]
      graph_sample: 0
    order-zero:
      says: With p = 0 it counts the coordinates that differ.
      source: convention
      regions: [order-zero]
      graph_sample: 0
    no-overflow:
      says: The powers may overflow or underflow where the distance does not.
      source: math
      regions: [extreme, high-order]
      graph_sample: 0
    special-values:
      says: A NaN or an infinity shows in the distances of its own row, and in no others.
      source: math
      regions: [special]
      graph_sample: 0
