op: isreal
summary: Whether each element's imaginary part is zero.
rfc: 20240418_api_design_for_isposinf_isneginf_isreal.md
signature: isreal(x, name=None)
kind: elementwise
tensors: [x]
outputs: {out: bool}
dtypes: [float16, bfloat16, float32, float64, bool, int16, int32, int64, complex64, complex128]
oracle: predicates:isreal
accuracy: {contract: exact}
readings:
  - The RFC lists uint16, which is Paddle's name for bfloat16.

bindings:
  paddle: paddle.isreal
  torch: torch.isreal(x)
  tensorflow: tensorflow.experimental.numpy.isreal(x)
  jax: jax.numpy.isreal(x)
  scipy: numpy.isreal(x)

domain: {shapes: (...)}
regions:
  typical: {x: "pairs(uniform(-9, 9), integers(-1, 1))", shapes: [[5, 7]]}
  whole-range: {x: "pairs(anywhere(), mix(anywhere(), choice(0, -0.0)))", repeat: 4}
  subnormal: {x: "pairs(uniform(-9, 9), signed(log(least, tiny)))", dtypes: [complex64, complex128]}
  special: {x: special()}

use: [common, elementwise, method]
sources: {命名与参数设计: [signature], 功能目标: [method], 测试和验收的考量: [dtypes, illegal-x]}
clauses:
  values:
    says: True exactly where the imaginary part is zero, however small it is otherwise.
    source: math
    regions: [typical, whole-range, subnormal, special]
  long-input:
    says: Long input, which may take another path, is right for hard values too.
    source: review
    regions: [whole-range, special]
    shapes: [[70001]]
    sample: 1
    graph_sample: 0
  illegal-x:
    says: An x that is no tensor is refused.
    check: rejects
    calls: [{x: {python: [1.0, 2.0]}}]
    raises: [TypeError, ValueError]
