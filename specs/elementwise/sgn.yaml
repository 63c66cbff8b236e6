op: sgn
summary: The sign of a real number, and x / |x| for a complex one.
rfc: 20220705_api_design_for_sgn.md
signature: sgn(x, name=None)
kind: elementwise
tensors: [x]
dtypes: [float32, float64, float16, complex64, complex128]
oracle: trigonometry:sgn
accuracy: {contract: ulp}
readings:
  - The RFC says nothing of a complex number with an infinite part, and any result will do.

bindings:
  paddle: paddle.sgn
  torch: torch.sgn(x)
  tensorflow: tensorflow.math.sign(x)
  jax: jax.numpy.sign(x)
  scipy: numpy.sign(x)

domain: {shapes: (...)}
regions:
  typical: {x: "pairs(uniform(-9, 9), uniform(-9, 9))", shapes: [[5, 7]]}
  moderate: {x: "pairs(signed(log(2**-12, 2**12)), signed(log(2**-12, 2**12)))", repeat: 2}
  whole-range: {x: "pairs(anywhere(), anywhere())", repeat: 2}
  huge: {x: "pairs(uniform(-max, max), uniform(-max, max))"}
  tiny: {x: "pairs(signed(log(tiny, 16 * tiny)), signed(log(tiny, 16 * tiny)))"}
  subnormal: {x: "pairs(signed(log(least, tiny)), signed(log(least, tiny)))"}
  axes: {x: "pairs(mix(choice(0, -0.0), anywhere()), mix(choice(0, -0.0), anywhere()))"}
  special: {x: "pairs(choice(0, 1, inf, -inf, nan), choice(0, -1, nan))", shapes: [[5, 7]]}

use: [common, elementwise, few-sizes, method]
sources: {命名与参数设计: [signature, method], 测试和验收的考量: [dtypes, graph, special-values, illegal-x]}
clauses:
  sizes: {dtypes: [float32, complex64]}
  values:
    says: A complex x keeps its angle and gets length 1, whether or not |x| is representable. Zero
      gives zero.
    source: math
    regions: [typical, moderate, whole-range, huge, tiny, subnormal, axes]
    dtypes: [complex64, complex128]
    graph_sample: 1
  real:
    says: A real x gives exactly -1, 0 or 1.
    source: math
    regions: [typical, whole-range, huge, subnormal, axes]
    dtypes: [float32, float64, float16]
    accuracy: {contract: exact}
    graph_sample: 1
  special-values:
    says: As in NumPy, a real infinity has a sign, and NaN gives NaN.
    regions: [special]
  illegal-x:
    says: An x that holds integers is refused.
    check: rejects
    calls: [{x: {dtype: int32}}]
    raises: [TypeError, ValueError]
  gradient:
    says: "A gradient, if there is one, is the derivative."
    source: math
    check: gradient
    optional: true
    sample: 2
    graph_sample: 0
    accuracy:
      contract: scaled
      budget: 32
      scale: 0.25
      reason: "Along x the terms of the slope, each 1 / |x|, cancel."
