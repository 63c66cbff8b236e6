op: frac
summary: The fractional part, x - trunc(x).
rfc: 20220319_api_design_for_frac.md
signature: frac(x, name=None)
kind: elementwise
tensors: [x]
dtypes: [float32, float64, int32, int64]
oracle: float_parts:frac
accuracy: {contract: exact}
readings:
  - The RFC's survey treats x - floor(x) as the same thing, which it is not for negative x. We
    follow its design, which truncates.
  - The RFC names no dtypes. These are the ones that Paddle documents.

bindings:
  paddle: paddle.frac
  torch: torch.frac(x)
  jax: jax.numpy.asarray(jax.numpy.modf(x)[0])
  scipy: numpy.asarray(numpy.modf(x)[0])

domain: {shapes: (...)}
regions:
  typical: {x: "uniform(-9, 9)", shapes: [[5, 7]]}
  moderate: {x: "signed(log(2**-10, 2**16))", repeat: 2}
  whole-range: {x: ["anywhere()", "signed(log(least, tiny))", "signed(log(2**20, 2**66))"], repeat: 2}
  near-whole: {x: "nudged(whole(signed(log(1, 4 / eps))), 2)", repeat: 2}
  special: {x: special(), shapes: [[5, 7]]}

use: [common, elementwise, few-sizes, method, real-x]
sources:
  命名与参数设计: [signature, method]
  测试和验收的考量: [graph]
  convention: [dtypes]
  API实现方案: [special-values]
clauses:
  values:
    says: It is exactly x - trunc(x), which has the sign of x.
    source: math
    regions: [typical, moderate, whole-range, near-whole]
    graph_sample: 1
  special-values:
    says: As the subtraction does, an infinity and NaN give NaN.
    regions: [special]
  gradient:
    says: Between whole numbers the gradient is 1.
    source: math
    check: gradient
    regions: [typical, moderate]
    sample: 1
