op: polar
summary: The complex number with a given length and angle.
rfc: 20230221_api_design_for_polor.md
signature: polar(abs, angle, name=None)
kind: elementwise
tensors: [abs, angle]
outputs: {out: complex}
dtypes: [float32, float64]
oracle: trigonometry:polar
accuracy: {contract: ulp}
readings:
  - An infinite length, and a zero length with no finite angle, are left open. There the RFC's
    formula and its reference, torch, need not agree.

bindings:
  paddle: paddle.polar
  torch: torch.polar(abs, angle)

domain: {shapes: "(...), (...)", broadcast: [abs, angle]}
regions:
  typical: {abs: "uniform(1, 9)", angle: "uniform(-3, 3)", shapes: [[5, 7]]}
  one-turn: {abs: "log(2**-20, 2**20)", angle: "uniform(-2 * pi, 2 * pi)", repeat: 2}
  near-axes: {abs: "uniform(1, 9)", angle: "near(0, pi / 2, pi, -pi, 3 * pi / 2, 20 * pi)", repeat: 2}
  many-turns: {abs: "uniform(1, 9)", angle: ["signed(log(8, 2**30))", "whole(log(8, 2**20)) * pi / 2"]}
  whole-range: {abs: "log(tiny, max)", angle: anywhere(), repeat: 2}
  negative: {abs: "log(-2**20, -2**-20)", angle: "uniform(-7, 7)"}
  special: {abs: special(), angle: "crossed(abs, special())"}

use: [common, elementwise, few-sizes, broadcast, broadcast-gradient]
sources:
  命名与参数设计: [signature]
  底层OP设计: [dtypes, output]
  API实现方案: [any-length]
  测试和验收的考量: [illegal-arguments]
clauses:
  mismatched-shapes: {calls: [{abs: [1, 2], angle: [1, 2, 3]}]}
  values:
    says: The real part is abs cos(angle) and the imaginary part abs sin(angle), each to its own
      last digits.
    source: math
    regions: [typical, one-turn, near-axes, many-turns, whole-range]
    graph_sample: 1
  any-length:
    says: The formula holds for a negative length too, and gives NaN for NaN or an infinite angle.
    regions: [negative, special]
  gradient:
    says: The gradient of the real part is (cos(angle), -abs sin(angle)).
    source: math
    check: gradient
    regions: [typical, one-turn]
    sample: 1
  illegal-arguments:
    says: An argument that holds integers is refused.
    check: rejects
    calls: [{abs: {dtype: int32}}, {angle: {dtype: int32}}]
    raises: [TypeError, ValueError]
