op: matrix_exp
summary: The exponential of each square matrix in a batch.
rfc: 20231206_api_design_for_matrix_exp.md
also_rfcs: [20230422_api_design_for_matrix_exp.md]
signature: matrix_exp(x, name=None)
kind: matrix
tensors: [x]
dtypes: [float32, float64]
oracle: matrix_functions:matrix_exp
accuracy:
  contract: scaled
  budget: 128
  reason: Each product and the solve of a Pade approximant add a few roundings, which the squarings
    then double as they double the condition. A correct implementation reaches about 50.
readings:
  - The RFC's pseudo-code rounds the number of squarings down. The theory that it cites needs them
    rounded up, so we hold it to the definition and not to the pseudo-code.
  - The pseudo-code refuses 0-d input, which reviewers ask for and Paddle takes as a scalar. We
    accept either.
  - Of its two RFCs we follow the later one, which was built. The earlier one also lists the dtypes
    complex64 and complex128.

bindings:
  paddle: paddle.linalg.matrix_exp
  torch: torch.linalg.matrix_exp(x)
  tensorflow: tensorflow.linalg.expm(x)
  jax: jax.scipy.linalg.expm(x)
  scipy: scipy.linalg.expm(x)

# JAX and TensorFlow compile for each shape, so the regions share a few.
domain:
  shapes: (..., n, n) -> (..., n, n)
  values: [typical, dense, diagonal, symmetric, triangular, nan-member]
  longest: {n: 17}
  work: 300
regions:
  typical: {x: "dense(0.5, 1.5)", shapes: [&threes [32, 3, 3]]}
  scalar: {x: "dense(2**-10, ln(max) - 1)", shapes: [[32, 1, 1]]}
  tiny: {x: ["dense(tiny, 2**-10)", "diagonal(2**-30, 2**-6)"], shapes: [*threes]}
  diagonal: {x: "diagonal(2**-8, 64)", shapes: [&twos [64, 2, 2], *threes], repeat: 2}
  squared: {x: "diagonal(4, 64)", shapes: [*threes]}  # for gradients in graphs: no new shape
  dense: {x: "dense(2**-8, 64)", shapes: [*twos, *threes, &eights [16, 8, 8]]}
  positive: {x: "positive(2**-8, 64)", shapes: [*twos, *threes, *eights]}
  symmetric: {x: "symmetric(2**-4, 64)", shapes: [*twos, *threes]}
  rotation: {x: "rotation(2**-8, 512)", shapes: [*twos, *threes, *eights]}
  triangular: {x: "triangular(2**-4, 64)", shapes: [*twos, *threes]}
  nilpotent: {x: "nilpotent(2**-4, 1000)", shapes: [*threes, *eights]}
  defective: {x: "defective(2**-4, 64)", shapes: [*twos, *threes]}
  stiff: {x: "stiff(1, 1000)", shapes: [*twos, *eights]}
  markov: {x: "markov(2**-4, 1000)", shapes: [*threes, *eights]}
  near-overflow: {x: ["positive(ln(max) / 2, ln(max) - 2)", "-diagonal(64, ln(max) - 2)"], shapes: [*threes]}
  huge-norm:
    x: ["markov(1000, 2e6)", "rotation(512, 2e6)", "markov(2e6, 1e9)", "rotation(2e6, 1e9)"]
    shapes: [*threes]
  # Shortcuts for structured matrices must not take these for the real thing.
  nearly-structured:
    x: ["perturbed(symmetric(0.5, 4), eps, 1e-3)", "perturbed(diagonal(0.5, 4), eps, 1e-3)",
        "perturbed(triangular(0.5, 4), eps, 1e-3)"]
    shapes: [*threes]
  # Exactly singular, traceless or with a double eigenvalue, where closed forms divide by zero.
  whole-numbers: {x: "integers(-1, 2)", shapes: [*twos, *threes]}
  every-size:
    x: dense(0.5, 1.5)
    shapes: [[4, 4], [1, 5, 5], [2, 1, 6, 6], [16, 16], [32, 32], [65, 65], [1031, 2, 2]]
  large: {x: ["dense(0.5, 64)", "positive(0.5, 32)"], shapes: [[2, 2, 17, 17], [2, 48, 48]]}
  lopsided: {x: "lopsided(10, 1e12)", shapes: [*twos, *threes]}
  unbalanced: {x: "unbalanced(10, 1e12)", shapes: [*twos, *threes]}
  zero: {x: choice(0), shapes: [*threes]}
  nan-member: {x: "one_bad(dense(0.5, 1.5), nan)", shapes: [*threes]}
  infinite-member: {x: ["one_bad(dense(0.5, 1.5), inf)", "one_bad(dense(0.5, 1.5), -inf)"], shapes: [*threes]}
  overflowing-member: {x: "one_bad(dense(0.5, 1.5), 2 * ln(max))", shapes: [*threes]}

use: [common]
sources: {命名与参数设计: [signature, dtypes], API实现方案: [graph, illegal-x], 边界条件: [empty]}
clauses:
  values:
    says: It is the sum of x^k / k!, as accurately as the matrix's condition allows.
    source: math
    regions: [typical, scalar, tiny, zero, diagonal, dense, positive, symmetric, rotation, triangular,
              nilpotent, defective, stiff, markov, near-overflow, huge-norm, nearly-structured,
              whole-numbers, large, lopsided, unbalanced]
    graph_regions: [typical, tiny, zero, diagonal, dense, rotation, nilpotent, stiff, markov]
    graph_sample: 1
  sizes:
    says: It is right for any size of matrix and any shape of batch, or none.
    source: review
    regions: [every-size]
    graph_sample: 1
  strided: {regions: [typical, every-size], sample: 2}
  no-overscaling:
    says: A large entry that does not make the problem harder does not ruin the result.
    source: math
    regions: [lopsided, unbalanced]
    strict: true
    graph_sample: 1
    accuracy:
      contract: scaled
      condition: entrywise
      budget: 10000
      reason: No algorithm is proven stable entry by entry, so this looks only for gross losses.
  alone:
    says: A matrix gives as good a result alone as in a batch.
    source: math
    via: alone
    regions: [diagonal, dense, rotation]
    sample: 2
    graph_sample: 0
  independence:
    says: A NaN shows in its own matrix's result; no bad matrix harms the others of its batch.
    source: math
    regions: [nan-member, infinite-member, overflowing-member]
    graph_sample: 1
  gradient:
    says: The gradient is the Frechet derivative at the transpose.
    source: math
    check: gradient
    regions: [typical, squared, zero, diagonal, dense, rotation, triangular, markov]
    graph_regions: [typical, squared, markov]
    sample: 1
  gradient-sizes:
    says: The gradient is right for one matrix and for any shape of batch.
    source: review
    check: gradient
    shapes: [[4, 4], [2, 1, 17, 17], [0, 3, 3]]
    graph_sample: 0
  gradient-strided:
    says: A view with strides has the gradient of its contiguous copy.
    source: convention
    check: gradient
    via: strided
    regions: [every-size]
    sample: 1
    graph_sample: 0
  empty:
    says: Empty input gives an empty result of the same shape.
    shapes: [[0, 3, 3], [0, 0]]
  zero-dim:
    says: 0-d input gives a value or an exception.
    source: review
    check: survives
    calls: [{x: 1.0}]
  illegal-x:
    says: A vector, matrices that are not square, and integers are refused.
    check: rejects
    calls: [{x: {shape: [3]}}, {x: {shape: [2, 3]}}, {x: {shape: [2, 2], dtype: int32}}]
    raises: [ValueError, TypeError]
