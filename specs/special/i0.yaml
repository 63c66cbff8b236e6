op: i0
summary: The modified Bessel function of the first kind of order zero.
rfc: 20230426_api_design_for_i0&i0e.md
also_rfcs: [20230318_api_design_for_i0&i0e.md]
signature: i0(x, name=None)
kind: elementwise
tensors: [x]
dtypes: [float32, float64]
oracle: bessel:i0
accuracy: {contract: ulp}
readings:
  - Of its two RFCs we follow the later one, whose Cephes polynomials were built.
  - The RFC computes it as exp(|x|) i0e(x), which overflows before the function does. Its series
    is the definition, and we follow that.

bindings:
  paddle: paddle.i0
  torch: torch.special.i0(x)
  tensorflow: tensorflow.math.bessel_i0(x)
  jax: jax.scipy.special.i0(x)
  scipy: scipy.special.i0(x)

domain: {shapes: (...)}
regions:
  typical: {x: "signed(uniform(0.2, 1))", shapes: [[5, 7]]}
  small: {x: "uniform(-8, 8)", repeat: 3}
  large: {x: "signed(log(8, ln(max) - 1))", repeat: 2}
  landmarks: {x: "nudged(landmarks(-64, 64))", repeat: 2}
  whole-range: {x: anywhere(), repeat: 2}
  overflow-edge: {x: "signed(ln(max) + uniform(-4, 8))"}
  subnormal: {x: "signed(log(least, 4 * tiny))"}
  special: {x: "choice(0, -0.0, inf, -inf, nan)", shapes: [[5, 7]]}

use: [common, elementwise, few-sizes, method, real-x, bessel]
sources: {命名与参数设计: [signature], 测试和验收的考量: [dtypes, graph, method, output, illegal-x]}
