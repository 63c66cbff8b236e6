op: multigammaln
summary: The logarithm of the multivariate gamma function of dimension p.
rfc: 20230913_api_design_for_multigammaln.md
signature: multigammaln(x, p, name=None)
kind: elementwise
tensors: [x]
dtypes: [float32, float64]
oracle: log_gamma:multigammaln
accuracy: {contract: ulp, roots: x}
readings:
  - Below (p - 1) / 2 the RFC's goals leave the result undefined, and its tests want an error. Since
    it leaves the matter open, only --strict asks for the error, and no value is judged there.
  - The RFC names no dtypes. These are the ones that Paddle documents.

bindings:
  paddle: paddle.multigammaln
  torch: {call: "torch.special.multigammaln(x, p)", inplace: x.mvlgamma_(p)}
  jax: jax.scipy.special.multigammaln(x, p)
  scipy: scipy.special.multigammaln(x, p)

domain: {shapes: (...), where: [p >= 1, x > (p - 1) / 2]}
regions:
  typical: {x: "uniform(8, 24)", p: 3, shapes: [[5, 7]]}
  moderate: {x: "(p - 1) / 2 + uniform(0.01, 12)", p: [3, 1, 2, 8]}
  domain-edge: {x: "(p - 1) / 2 + log(p * eps, 0.5)", p: [3, 1, 8]}
  large: {x: "log(16, max)", p: [3, 8]}
  overflow-edge: {x: "log(max / ln(max) / p / 4, max / ln(max) / p * 4)", p: 3}
  high-dimension: {x: "(p - 1) / 2 + log(0.01, 1e4)", p: 33, shapes: [[5, 7]]}
  special: {x: "choice(inf, nan, max, 2)", p: 3, shapes: [[5, 7]]}

use: [common, elementwise, few-sizes, method, inplace]
sources:
  命名与参数设计: [signature, method, inplace-method, inplace]
  测试和验收的考量: [empty, domain]
  convention: [dtypes]
clauses:
  inplace: {regions: [typical, moderate, special]}
  values:
    says: For x > (p - 1) / 2 it is p (p - 1) ln(pi) / 4 plus the sum of ln gamma(x - j / 2), j < p.
    source: math
    regions: [typical, moderate, domain-edge, large, overflow-edge, high-dimension]
    graph_sample: 1
  special-values: {says: "+inf gives +inf, and NaN gives NaN.", source: math, regions: [special]}
  gradient:
    says: The gradient is the same sum of digammas.
    source: math
    check: gradient
    regions: [typical, moderate, large]
    graph_regions: [moderate, large]
    sample: 1
  domain:
    says: An x below (p - 1) / 2 is refused.
    check: rejects
    calls: [{x: [0.25], p: 3}]
    strict: true
    graph_sample: 0
  illegal-p:
    says: A p that is below 1 or not whole is refused.
    source: review
    check: rejects
    calls: [{p: 0}, {p: 1.5}]
