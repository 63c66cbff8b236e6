op: signbit
summary: Whether the sign bit of each element is set.
rfc: 20230925_api_design_for_signbit.md
signature: signbit(x, name=None)
kind: elementwise
tensors: [x]
outputs: {out: bool}
dtypes: [float32, float64, float16, bfloat16, int8, int16, int32, int64]
oracle: float_parts:signbit
accuracy: {contract: exact}
readings:
  - The RFC's recipe, sign(x) < 0, misses -0, where its tests want NumPy's answer. We follow the
    tests.

bindings:
  paddle: paddle.signbit
  torch: torch.signbit(x)
  tensorflow: tensorflow.experimental.numpy.signbit(x)
  jax: jax.numpy.signbit(x)
  scipy: numpy.signbit(x)

domain: {shapes: (...)}
regions:
  typical: {x: "uniform(-99, 99)", shapes: [[5, 7]]}
  whole-range: {x: ["anywhere()", "signed(log(least, tiny))"]}
  zeros: {x: "choice(0, -0.0)", shapes: [[5, 7]]}
  special: {x: special(), shapes: [[5, 7]]}

use: [common, elementwise, few-sizes, method, real-x]
sources:
  命名与参数设计: [signature, dtypes]
  功能目标: [method]
  测试和验收的考量: [graph, zero-dim, illegal-x]
clauses:
  sizes: {dtypes: [float32, int8]}
  values: {says: True for every negative number., source: math, regions: [typical, whole-range], graph_sample: 1}
  special-values:
    says: As IEEE 754's isSignMinus, it reads the sign of zeros, infinities and NaN too.
    source: math
    regions: [zeros, special]
