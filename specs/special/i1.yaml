op: i1
summary: The modified Bessel function of the first kind of order one.
rfc: 20230326_api_design_for_i1&i1e.md
signature: i1(input, name=None)
kind: elementwise
tensors: [input]
dtypes: [float32, float64]
oracle: bessel:i1
accuracy: {contract: ulp}
readings:
  - The RFC's recipe passes exp(|x|) to i1e, where it should multiply the two. We follow its series.
  - The derivative at zero, which the RFC sets by hand without saying to what, is 1/2.

bindings:
  paddle: paddle.i1
  torch: torch.special.i1(input)
  tensorflow: tensorflow.math.bessel_i1(input)
  jax: jax.scipy.special.i1(input)
  scipy: scipy.special.i1(input)

domain: {shapes: (...)}
regions:
  typical: {input: "signed(uniform(0.2, 1))", shapes: [[5, 7]]}
  small: {input: "uniform(-8, 8)", repeat: 3}
  large: {input: "signed(log(8, ln(max) - 1))", repeat: 2}
  landmarks: {input: "nudged(landmarks(-64, 64))", repeat: 2}
  whole-range: {input: anywhere(), repeat: 2}
  overflow-edge: {input: "signed(ln(max) + uniform(-4, 8))"}
  subnormal: {input: "signed(log(least, 4 * tiny))"}
  special: {input: "choice(0, -0.0, inf, -inf, nan)", shapes: [[5, 7]]}

use: [common, elementwise, few-sizes, method, real-x, bessel]
sources: {命名与参数设计: [signature, method], 测试和验收的考量: [dtypes, graph]}
clauses:
  illegal-x: {calls: [{input: {python: [1.0]}}, {input: {dtype: complex64}}]}
