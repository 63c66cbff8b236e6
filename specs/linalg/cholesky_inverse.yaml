op: cholesky_inverse
summary: The inverse of a positive definite matrix, from its Cholesky factor.
rfc: 20240510_api_design_for_cholesky_inverse.md
signature: cholesky_inverse(x, upper=False, name=None)
kind: array
tensors: [x]
dtypes: [float32, float64, complex64, complex128]
optional_dtypes: [complex64, complex128]
oracle: triangular:cholesky_inverse
accuracy:
  contract: scaled
  budget: 32
  reason: Substitution in n unknowns, here at most 16, is off by n roundings times the condition of
    the factor. Inverting the factor and multiplying, as LAPACK does, at most doubles that.
readings:
  - The RFC's list of parameters calls x the positive definite matrix; its formula, code and example
    take the factor. We take the factor, and promise nothing if the other triangle is not zero.
  - The RFC's code inverts the product of the factors, which squares the condition. We hold it to
    the definition and not to that code.
  - The RFC lists 3 axes among its tests without saying whether they work or are refused. We accept either.
  - The RFC promises no backward pass.

bindings:
  paddle: {call: paddle.linalg.cholesky_inverse, promised: paddle.cholesky_inverse}
  torch: torch.cholesky_inverse(x, upper)
  scipy: {note: "LAPACK's potri fills in only one triangle of the result"}

domain: {shapes: "(n, n) -> (n, n)", arguments: {upper: [false, true]}, values: [typical, graded], longest: {n: 65}}
regions:
  typical: {upper: [false, true], x: "cholesky_factor(1, 2, upper)", shapes: [[3, 3]], repeat: 2}
  sizes: {x: "cholesky_factor(1, 2)", shapes: [[1, 1], [2, 2], [16, 16]]}
  scaled: {x: ["cholesky_factor(1, 2) * tiny**0.4", "cholesky_factor(1, 2) * max**0.4"],
      shapes: [[3, 3]]}
  graded: {upper: [false, true], x: ["cholesky_factor(10, eps**-0.4, upper)",
      "cholesky_factor(eps**-0.5, 1 / eps, upper)"], shapes: [[3, 3]], repeat: 3}
  nearly-singular: {x: "weak_pivot(cholesky_factor(1, 2), 10, 1e-5 / eps)", shapes: [[3, 3], [8, 8]],
      repeat: 4}
  empty: {x: "cholesky_factor(1, 2)", shapes: [[0, 0]]}

use: [common, method]
sources:
  命名与参数设计: [signature, dtypes]
  功能目标: [method]
  测试和验收的考量: [graph, degenerate, illegal-x]
clauses:
  structure: &real {dtypes: [float32, float64]}
  every-gradient: *real
  forward-mode: *real
  second-derivative: *real
  forward-twice: *real
  values:
    says: It is the inverse of x x', or of x' x if upper, where ' also conjugates.
    source: math
    regions: [typical, sizes, scaled]
    graph_regions: [typical]
  ill-conditioned:
    says: It loses no more digits than the factor's own condition explains.
    source: math
    regions: [graded, nearly-singular]
    graph_sample: 0
  empty: {says: An empty matrix gives an empty result., source: review, regions: [empty],
      graph_sample: 1}
  degenerate:
    says: A batch, a singular factor and a NaN give a value or an exception.
    check: survives
    calls: [{x: [[[1, 0], [1, 1]]]}, {x: [[1, 0], [1, 0]]}, {x: [[1, 0], [nan, 1]]}]
    graph_sample: 0
  illegal-x:
    says: Fewer than 2 axes, a matrix that is not square, and integers are refused.
    check: rejects
    calls: [{x: 1.0}, {x: {shape: [3]}}, {x: {shape: [2, 3]}},
      {x: {values: [[1, 0], [1, 1]], dtype: int32}}]
    graph_sample: 0
  gradient: {says: "A gradient, if there is one, is the derivative.", source: math, check: gradient,
    optional: true, sample: 2, graph_sample: 0, <<: *real}
waivers:
  - clause: unknown-dims
    reason: "a square matrix with known columns has no unknown rows, and the RFC promises no batch"
  - {clause: dtypes, dtypes: [complex64, complex128], reason: nobody has promised complex numbers}
