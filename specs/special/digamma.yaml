op: digamma
summary: The derivative of ln gamma. It has no RFC.
signature: digamma(x, name=None)
kind: elementwise
tensors: [x]
dtypes: [float32, float64]
oracle: gamma:digamma
accuracy: {contract: ulp, roots: x}

bindings:
  paddle: paddle.digamma
  torch: torch.digamma(x)
  tensorflow: tensorflow.math.digamma(x)
  jax: jax.scipy.special.digamma(x)
  scipy: scipy.special.digamma(x)

domain: {shapes: (...)}
regions:
  typical: {x: "uniform(2, 8)", shapes: [[5, 7]]}
  moderate: {x: "uniform(0, 24)", repeat: 8}
  positive: {x: "log(2**-20, 2**30)", repeat: 6}
  landmarks: {x: ["landmarks(0.001, 1e19)", "nudged(landmarks(0.001, 1e19))"]}
  near-landmarks: {x: ["around(landmarks(0.25, 24))", "around(landmarks(1e-20, 1e19))"], repeat: 3}
  huge: {x: "log(2**20, max)", repeat: 2}
  tiny: {x: "signed(log(least, 2**-10))", repeat: 2}
  overflow-edge: {x: "signed(log(0.25 / max, 8 / max))"}
  negative: {x: "uniform(-24, 0)", repeat: 6}
  negative-large: {x: "log(-2000, -16)", repeat: 2}
  negative-huge: {x: "log(-1 / eps, -2000)"}
  near-poles: {x: "near(0, -1, -2, -3, -10, -100)", repeat: 2}
  negative-landmarks: {x: "around(landmarks(-24, -0.25))", repeat: 3}
  half-integers: {x: "whole(log(-1 / eps, -0.5), 0.5)"}
  roots: {x: "near(1.4616321449683622, -0.5040830082644554, -1.5734984731623904, -8.702674)", repeat: 2}
  poles: {x: "mix(integers(-20, 0), whole(log(-max, -1)))"}
  special: {x: "mix(special(), uniform(-8, 8))"}

use: [common, elementwise, elementwise-gradient, method]
sources: {convention: [dtypes, output, graph, unknown-dims, method, zero-dim, empty, gradient-shapes]}
clauses:
  signature: {says: The parameters are Paddle's., source: convention}
  values:
    says: It is gamma'(x) / gamma(x).
    source: math
    regions: [typical, moderate, positive, landmarks, near-landmarks, huge, tiny, overflow-edge, roots]
  negative-x:
    says: Negative x follows the reflection formula.
    source: math
    regions: [negative, negative-large, negative-huge, near-poles, negative-landmarks, half-integers]
  special-values:
    says: A pole gives no finite value, +inf gives +inf, and NaN gives NaN.
    source: math
    regions: [poles, special]
  gradient:
    says: The gradient is trigamma.
    source: math
    check: gradient
    regions: [typical, moderate, positive, landmarks, huge, tiny, negative, negative-large, near-poles]
    sample: 2
  long-input:
    says: Long input, which may take another path, is right for hard values too.
    source: convention
    regions: [positive, negative, special]
    shapes: [[70001]]
    sample: 1
    graph_sample: 0
