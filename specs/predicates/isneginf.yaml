op: isneginf
summary: Whether each element is -inf.
rfc: 20240418_api_design_for_isposinf_isneginf_isreal.md
signature: isneginf(x, name=None)
kind: elementwise
tensors: [x]
outputs: {out: bool}
dtypes: [float16, float32, float64, int8, int16, int32, int64, uint8]
oracle: predicates:isneginf
accuracy: {contract: exact}

bindings:
  paddle: paddle.isneginf
  torch: torch.isneginf(x)
  tensorflow: tensorflow.experimental.numpy.isneginf(x)
  jax: jax.numpy.isneginf(x)
  scipy: numpy.isneginf(x)

domain: {shapes: (...)}
regions:
  typical: {x: "mix(uniform(-9, 9), choice(inf, -inf, -inf))", shapes: [[5, 7]]}
  whole-range: {x: ["anywhere()", "signed(log(least, tiny))"]}
  special: {x: ["special()", "nudged(special())", "float_bits()"]}

use: [common, elementwise, method]
sources: {命名与参数设计: [signature], 功能目标: [method], 测试和验收的考量: [dtypes, illegal-x]}
clauses:
  values:
    says: True for -inf and for nothing else, the lowest number and NaN included.
    source: math
    regions: [typical, whole-range, special]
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

waivers:
  - clause: dtypes
    dtypes: [float16]
    devices: [cpu]
    reason: The reviewers accepted that float16 has no CPU kernel.
