op: gammaln
summary: The logarithm of the gamma function's absolute value.
rfc: 20230925_api_design_for_gammaln.md
signature: gammaln(x, name=None)
kind: elementwise
tensors: [x]
dtypes: [float32, float64]
oracle: log_gamma:gammaln
accuracy: {contract: ulp, roots: x}

bindings:
  paddle: paddle.gammaln
  torch: torch.special.gammaln(x)
  tensorflow: tensorflow.math.lgamma(x)
  jax: jax.scipy.special.gammaln(x)
  scipy: scipy.special.gammaln(x)

domain: {shapes: (...)}
regions:
  typical: {x: "uniform(8, 24)", shapes: [[5, 7]]}
  moderate: {x: "uniform(0, 16)", repeat: 2}
  landmarks: {x: "nudged(landmarks(0.001, 1e19))"}
  positive: {x: "log(tiny, max)", repeat: 2}
  overflow-edge: {x: "log(max / ln(max) / 4, max / ln(max) * 4)"}
  subnormal: {x: "signed(log(least, tiny))", shapes: [[5, 7]]}
  roots: {x: "near(1, 2, -2.4570247382208006, -2.7476826467274127, -3.14358088834998)"}
  negative: {x: "uniform(-24, 0)", repeat: 2}
  negative-wide: {x: "mix(log(-1 / eps, -16), log(-1, -tiny))"}
  near-poles: {x: "near(0, -1, -2, -3, -10, -100)"}
  special: {x: "mix(special(), integers(-20, 3), whole(log(-max, -1)))"}

use: [common, elementwise, few-sizes, method, real-x]
sources: {命名与参数设计: [signature, method], 测试和验收的考量: [dtypes, output, graph, illegal-x]}
clauses:
  values:
    says: For x > 0 it is ln gamma(x), and overflows only where that does.
    source: math
    regions: [typical, moderate, landmarks, positive, overflow-edge, subnormal, roots]
    graph_sample: 1
  negative-x:
    says: Negative x follows the reflection formula.
    source: math
    regions: [negative, negative-wide, near-poles]
    graph_sample: 1
  special-values:
    says: A pole and +inf give +inf, -inf gives no finite value, and NaN gives NaN.
    source: math
    regions: [special]
  gradient:
    says: The gradient is digamma.
    source: math
    check: gradient
    regions: [typical, moderate, positive, negative, near-poles]
    sample: 1
