op: trapezoid
summary: The integral of samples along an axis, by the trapezoid rule.
rfc: 20230222_api_design_for_trapezoid.md
signature: trapezoid(y, x=None, dx=None, axis=-1)
kind: array
tensors: [y, x]
dtypes: [float32, float64]
oracle: sums:trapezoid
accuracy: {contract: accumulated}
readings:
  - The RFC's first step demands x or dx, and its second handles having neither. We follow the
    second, and its tests, which refuse having both.
  - The RFC says that the backward pass needs no test, so it has no clause here.
  - The RFC's own formula adds neighbouring heights first, so an overflow there gates only under --strict.
  - The method's signature says axis, and its list of parameters dim. We take axis.

bindings:
  paddle: paddle.trapezoid
  torch: torch.trapezoid(y, x=x, dx=dx, dim=axis)
  jax: jax.numpy.trapezoid(y, x=x, dx=dx, axis=axis)
  scipy: scipy.integrate.trapezoid(y, x=x, dx=dx, axis=axis)

domain:
  shapes: ["(...), (...)", "(...), (length)"]
  arguments: {axis: axis(y)}
  where: [rank >= 1, length >= 1]
  values: [typical, spacing, points, cancelling, special]
regions:
  typical: {y: "uniform(1, 9)", axis: [-1, 0], shapes: &lines [[9, 7]]}
  spacing: {y: "uniform(1, 9)", dx: [0.1, 2.0, 0.0, 3.0e-20, 1.0e+20], shapes: *lines}
  points:
    y: uniform(1, 9)
    x: ["ordered(uniform(-9, 9))", "ordered(uniform(-9, 9), -1)", "uniform(-9, 9)",
        "ordered(line_shifted(uniform(0, 9), 1, 1 / eps))"]
    shapes: [[9, 7], {y: [9, 7], x: [7]}]
  cancelling: {y: ["uniform(-9, 9)", "zero_sum(uniform(-9, 9), 1e-3, 1)"], shapes: *lines}
  wide:
    y: line_scaled(uniform(1, 9), sqrt(tiny), sqrt(max) / 99)
    x: line_scaled(ordered(uniform(-4, 4)), sqrt(tiny) * 99, sqrt(max))
    shapes: *lines
  huge: {y: "uniform(max / 2, max)", x: "ordered(uniform(0, 0.5))", shapes: *lines}
  special:
    y: ["every_position(uniform(1, 9), choice(nan))", "every_position(uniform(1, 9), choice(inf, -inf))",
        "every_count(uniform(1, 9), choice(inf, -inf))"]
    shapes: *lines
  long: {y: "uniform(1, 9)", shapes: [[1, 1100]]}
  axes:
    y: uniform(1, 9)
    x: uniform(-9, 9)
    axis: [0, -2]
    shapes: [[3, 3, 4], {y: [3, 3, 4], x: [3]}]
  short: {y: "uniform(1, 9)", shapes: [[3, 1], [0, 3]]}

use: [common, method, trapezoid-rule]
sources: {命名与参数设计: [signature, method, output], convention: [dtypes]}
