op: i1e
summary: The modified Bessel function of the first kind of order one, times exp(-|x|).
rfc: 20230326_api_design_for_i1&i1e.md
signature: i1e(input, name=None)
kind: elementwise
tensors: [input]
dtypes: [float32, float64]
oracle: bessel:i1e
accuracy: {contract: ulp}
readings:
  - The RFC's prose calls it of order zero, and its backward recipe has i1 where its formula has
    i0e. We follow the formulas.

bindings:
  paddle: paddle.i1e
  torch: torch.special.i1e(input)
  tensorflow: tensorflow.math.bessel_i1e(input)
  jax: jax.scipy.special.i1e(input)
  scipy: scipy.special.i1e(input)

domain: {shapes: (...)}
regions:
  typical: {input: "signed(uniform(0.2, 1))", shapes: [[5, 7]]}
  small: {input: "uniform(-8, 8)", repeat: 3}
  large: {input: "signed(log(8, 2**20))", repeat: 2}
  landmarks: {input: "nudged(landmarks(-64, 64))", repeat: 2}
  whole-range: {input: anywhere(), repeat: 2}
  overflow-edge: {input: "signed(ln(max) + uniform(-4, 8))"}
  subnormal: {input: "signed(log(least, 4 * tiny))"}
  special: {input: "choice(0, -0.0, inf, -inf, nan)", shapes: [[5, 7]]}

use: [common, elementwise, few-sizes, method, real-x, bessel]
sources: {命名与参数设计: [signature, method], 测试和验收的考量: [dtypes, graph]}
clauses:
  illegal-x: {calls: [{input: {python: [1.0]}}, {input: {dtype: complex64}}]}
  gradient: {accuracy: {contract: ulp, roots: input}}
