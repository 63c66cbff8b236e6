op: heaviside
summary: The step function, which is 0 below zero, y at zero and 1 above.
rfc: 20220321_api_design_for_heaviside.md
signature: heaviside(x, y, name=None)
kind: elementwise
tensors: [x, y]
dtypes: [float32, float64, int32, int64]
oracle: piecewise:heaviside
accuracy: {contract: exact}
readings:
  - For a NaN in x, the RFC's formula gives 0 and its reference, NumPy, gives NaN. Either will do.

bindings:
  paddle: paddle.heaviside
  torch: torch.heaviside(x, y)
  tensorflow: tensorflow.experimental.numpy.heaviside(x, y)
  jax: jax.numpy.heaviside(x, y)
  scipy: numpy.heaviside(x, y)

domain: {shapes: "(...), (...)", broadcast: [x, y]}
regions:
  typical: {x: "mix(uniform(-9, 9), choice(0))", y: "uniform(2, 99)", shapes: [[5, 7]]}
  whole-range: {x: "mix(anywhere(), choice(0, -0.0))", y: anywhere(), repeat: 4}
  subnormal: {x: "signed(log(least, tiny))", y: "uniform(2, 99)"}
  special: {x: special(), y: "crossed(x, special())"}
  inner-axes:
    x: mix(uniform(-9, 9), choice(0))
    y: uniform(2, 99)
    shapes: [{x: [2, 3, 4, 5], y: [2, 3, 1, 5]}, {x: [2, 9, 3], y: [9, 1]}, {x: [2, 3, 4], y: [1]}]

use: [common, elementwise, few-sizes, method, broadcast, broadcast-gradient]
sources:
  命名与参数设计: [signature, dtypes, method, broadcast, integers]
  测试和验收的考量: [graph, inner-axes, illegal-arguments]
  设计思路与实现方案: [gradient]
clauses:
  sizes: {dtypes: [float32, float64]}
  values: {says: "It is 0 below zero, y at zero and 1 above.", source: math}
  any-float:
    says: Both zeros give y exactly, and no other x does, whatever y is.
    source: math
    regions: [whole-range, subnormal, special]
    dtypes: [float32, float64]
    graph_sample: 1
  integers:
    says: For integers, y keeps every digit.
    regions: [whole-range, special]
    dtypes: [int32, int64]
    graph_sample: 1
  inner-axes:
    says: y may broadcast along any axes.
    regions: [inner-axes]
    graph_sample: 1
  gradient:
    says: The gradient by x is 0, even at the step. By y it is 1 at the step and 0 elsewhere.
    check: gradient
    regions: [typical, whole-range, inner-axes]
    graph_regions: [typical]
    sample: 3
    graph_sample: 1
  illegal-arguments:
    says: An argument that is no tensor, and tensors of two dtypes, are refused.
    check: rejects
    calls: [{x: {python: [1.0]}}, {y: {python: [1.0]}}, {y: {dtype: int32}}, {y: {dtype: float64}}]
    dtypes: [float32]
