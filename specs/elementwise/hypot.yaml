op: hypot
summary: The hypotenuse, sqrt(x^2 + y^2).
rfc: 20230914_api_design_for_hypot.md
signature: hypot(x, y, name=None)
kind: elementwise
tensors: [x, y]
dtypes: [float32, float64]
oracle: trigonometry:hypot
accuracy: {contract: ulp}
readings:
  - The RFC gives name no default, and its in-place form no y. We take both as slips.
  - The RFC names no dtypes. These are the floats that Paddle documents.
excludes:
  complex64: &real-only The sides of a triangle are real lengths.
  complex128: *real-only

bindings:
  paddle: paddle.hypot
  torch: {call: "torch.hypot(x, y)", inplace: x.hypot_(y)}
  tensorflow: tensorflow.experimental.numpy.hypot(x, y)
  jax: jax.numpy.hypot(x, y)
  scipy: numpy.hypot(x, y)

domain: {shapes: "(...), (...)", broadcast: [x, y]}
regions:
  typical: {x: "signed(uniform(1, 9))", y: "signed(uniform(1, 9))", shapes: [[5, 7]]}
  moderate: {x: "signed(log(2**-20, 2**20))", y: "x * signed(log(2**-16, 2**16))", repeat: 3}
  huge: {x: "signed(log(sqrt(max) / 4, max / 4))", y: "x * signed(log(0.25, 4))", repeat: 2}
  tiny: {x: "signed(log(4 * tiny, sqrt(tiny) * 4))", y: "x * signed(log(0.25, 4))", repeat: 2}
  whole-range: {x: anywhere(), y: anywhere(), repeat: 2}
  overflow-edge: {x: "uniform(-max, max)", y: "uniform(-max, max)"}
  subnormal: {x: "signed(log(least, tiny))", y: "signed(log(least, tiny))"}
  special: {x: "choice(0, -0.0, 3, inf, -inf, nan)", y: "crossed(x, choice(0, -4, inf, -inf, nan))"}

use: [common, elementwise, few-sizes, method, inplace, broadcast, broadcast-gradient, real-x]
sources:
  命名与参数设计: [signature, method, inplace-method, inplace]
  测试和验收的考量: [broadcast, zero-dim]
  convention: [dtypes]
clauses:
  inplace: {regions: [typical, moderate]}
  illegal-x:
    says: An argument that is no tensor is refused.
    calls: [{x: {python: [1.0]}}, {y: {python: [1.0]}}]
  values:
    says: It is sqrt(x^2 + y^2) whenever that is representable, whether or not the squares are.
    source: math
    regions: [typical, moderate, huge, tiny, whole-range, overflow-edge, subnormal]
    graph_sample: 1
  special-values:
    says: As in IEEE 754, an infinity gives +inf even beside NaN; otherwise NaN gives NaN.
    source: math
    regions: [special]
  gradient:
    says: The gradient is (x, y) / hypot(x, y).
    source: math
    check: gradient
    regions: [typical, moderate, huge, tiny]
    sample: 1
