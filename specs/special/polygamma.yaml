op: polygamma
summary: The n-th derivative of the digamma function.
rfc: 20230324_api_design_for_polygamma.md
signature: polygamma(x, n, name=None)
kind: elementwise
tensors: [x]
dtypes: [float32, float64]
oracle: gamma:polygamma
accuracy: {contract: ulp, roots: x}
readings:
  - One formula in the RFC calls polygamma the n-th derivative of ln gamma. Its text and its
    series say the (n+1)-th, as does everyone else, and we follow those.
  - The RFC wants errors for illegal values of x, but its review settled that negative x is
    legal. Only an x that is no tensor is refused.

bindings:
  paddle: paddle.polygamma
  torch: torch.polygamma(n, x)
  tensorflow: tensorflow.math.polygamma(tensorflow.cast(n, x.dtype), x)
  jax: jax.scipy.special.polygamma(n, x)
  scipy: scipy.special.polygamma(n, x)

domain:
  shapes: (...)
  where: n >= 0
  # The others are slow at great lengths.
  values: [typical, order-zero, moderate, positive, huge, tiny, every-order, negative, mixed]
regions:
  typical: {x: "uniform(0.5, 6)", n: [2, 1, 0, 3], shapes: [[5, 7]]}
  order-zero: {x: ["uniform(0, 24)", "log(2**-30, 2**30)"], n: 0, repeat: 3}
  moderate: {x: "uniform(0, 24)", n: [1, 2, 3, 4, 5], repeat: 3}
  positive: {x: "log(2**-20, 2**30)", n: [1, 2, 3, 6, 12], repeat: 2}
  landmarks: {x: ["landmarks(0.001, 1e9)", "nudged(landmarks(0.001, 1e9))"], n: [0, 1, 2, 3]}
  near-landmarks: {x: "around(landmarks(0.25, 24))", n: [0, 1, 2, 3], repeat: 2}
  huge: {x: "log(2**20, max)", n: [0, 1, 2, 3], repeat: 2}
  tiny: {x: "signed(log(tiny, 2**-10))", n: [0, 1, 2, 3]}
  subnormal: {x: "signed(log(least, tiny))", n: [0, 1]}
  every-order:
    x: mix(log(0.5, 200), uniform(1, 2 * n))
    n: [6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 28, 31, 34]
    shapes: [[32]]
  high-order: {x: "log(0.5, 4096)", n: [36, 42, 50, 64, 80, 100, 150, 170, 171, 200]}
  overflow-edge:
    x: exp((lgamma(n + 1) - ln(max) + uniform(-1, 4)) / (n + 1))
    n: [1, 2, 5, 20]
    shapes: [[32]]
  underflow-edge:
    x: exp((lgamma(n) - ln(tiny) + uniform(-4, 1 - ln(eps))) / n)
    n: [2, 3, 5, 20]
  negative: {x: "uniform(-24, 0)", n: [0, 1, 2, 3, 4, 5], repeat: 2}
  negative-large: {x: "log(-2000, -16)", n: [0, 1, 2, 3]}
  negative-huge: {x: "whole(log(-1 / eps / 8, -2000)) + uniform(0.15, 0.85)", n: [0, 1, 2], shapes: [[32]]}
  negative-high-order:
    x: uniform(-12, 0)
    n: [6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 24, 60, 121]
    shapes: [[32]]
  near-poles: {x: "near(0, -1, -2, -3, -10, -100)", n: [0, 1, 2, 3, 8]}
  half-integers:
    x: ["whole(log(-1000, -0.5), 0.5)", "near(-0.5, -1.5, -2.5, -10.5, -100.5)"]
    n: [0, 1, 2, 4, 10]
    shapes: [[32]]
  roots: {x: "near(1.4616321449683622, -0.5040830082644554, -1.5734984731623904, -8.702674)", n: 0}
  poles: {x: "mix(integers(-20, 0), whole(log(-max, -1)))", n: [0, 1, 2, 3], shapes: [[32]]}
  special: {x: special(), n: [0, 1, 2, 3, 40], shapes: [[32]]}
  mixed: {x: "mix(uniform(-8, 8), log(8, 1e6), choice(0, -3, nan))", n: [0, 1, 2], shapes: [[32]]}

use: [common, elementwise, elementwise-gradient, method]
sources:
  命名与参数设计: [signature, method, dtypes]
  反向传播: [graph]
  测试和验收的考量: [empty, illegal-x]
clauses:
  values:
    says: For x > 0 it is (-1)^(n+1) n! zeta(n+1, x), whenever that is representable.
    source: math
    regions: [typical, moderate, positive, landmarks, near-landmarks, huge, tiny, subnormal,
              every-order, high-order, overflow-edge, underflow-edge]
  digamma:
    says: At n = 0 it is digamma.
    source: math
    regions: [order-zero, roots]
  negative-x:
    says: Negative x is legal, and follows the reflection formula.
    source: math
    regions: [negative, negative-large, negative-huge, negative-high-order, near-poles, half-integers]
  special-values:
    says: A pole gives +inf at odd n and no finite value at even n; +inf gives the limit; NaN
      gives NaN, and spoils no other element.
    source: math
    regions: [poles, special, mixed]
  gradient:
    says: The gradient is polygamma of order n + 1.
    source: math
    check: gradient
    regions: [typical, order-zero, moderate, positive, landmarks, huge, tiny, negative, near-poles,
              every-order, high-order]
    graph_regions: [typical, order-zero, moderate, positive, huge, negative, every-order]
    sample: 4
    graph_sample: 1
  long-input:
    says: Long input, which may take another path, is right for hard values too.
    source: review
    regions: [positive, negative, mixed]
    shapes: [[70001]]
    sample: 2
    graph_sample: 0
  illegal-n:
    says: A negative or non-integer n is refused.
    source: review
    check: rejects
    calls: [{n: -1}, {n: 1.5}]
    raises: [ValueError, TypeError]
  illegal-x:
    says: An x that is no tensor is refused.
    check: rejects
    calls: [{x: {python: [1.0, 2.0]}}]
    raises: [ValueError, TypeError]
