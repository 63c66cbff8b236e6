op: frexp
summary: Splits x into a mantissa and a power of two.
rfc: 20200819_api_design_for_frexp.md
signature: frexp(x, name=None)
kind: elementwise
tensors: [x]
outputs: {mantissa: same, exponent: same}
dtypes: [float32, float64]
oracle: float_parts:frexp
accuracy: {contract: exact}
readings:
  - The RFC calls the exponent an integer, and its example shows one in the dtype of x. We follow
    the example.
  - It bounds the mantissa only by (-1, 1). Its reference, NumPy, keeps the size at 1/2 or more.
  - It would convert other dtypes without saying to what, so only the two that it names are checked.

bindings:
  paddle: paddle.frexp
  torch: torch.frexp(x)
  jax: jax.numpy.frexp(x)
  scipy: numpy.frexp(x)

domain: {shapes: (...)}
regions:
  typical: {x: "signed(uniform(1, 99))", shapes: [[5, 7]]}
  whole-range: {x: anywhere(), repeat: 4}
  powers-of-two: {x: ["binades()", "nudged(binades(), 4)", "binades() * (1 - log(eps, 2**-10))"], repeat: 2}
  extremes: {x: "signed(mix(nudged(choice(max, tiny), 4), uniform(max / 4, max)))"}
  subnormal: {x: "signed(log(least, tiny))"}
  special: {x: "choice(0, -0.0, inf, -inf, nan, 1)", shapes: [[5, 7]]}
  zeros: {x: "choice(0, -0.0)", shapes: [[5, 7]]}

use: [common, elementwise, few-sizes, method]
sources:
  命名与参数设计: [signature]
  API实现方案: [dtypes, output]
  测试和验收的考量: [signed-zero, illegal-x]
clauses:
  values:
    says: x is exactly mantissa 2^exponent, with 1/2 <= |mantissa| < 1.
    source: math
    regions: [typical, whole-range, powers-of-two, extremes, subnormal]
  special-values:
    says: Zero has mantissa and exponent 0. An infinity or NaN is its own mantissa.
    source: math
    regions: [special]
  signed-zero:
    says: As in NumPy, the mantissa of -0 is -0.
    outputs: [mantissa]
    regions: [zeros]
    accuracy: {contract: exact, signed_zero: true}
  illegal-x:
    says: An x that is complex is refused.
    check: rejects
    calls: [{x: {dtype: complex64}}]
    raises: [TypeError, ValueError]
  gradient: {says: "A gradient, if there is one, is the derivative.", source: math, check: gradient,
    optional: true, sample: 2, graph_sample: 0}
