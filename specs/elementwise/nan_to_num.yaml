op: nan_to_num
summary: Replaces NaN and the two infinities by given numbers.
rfc: 20220331_api_design_for_nan_to_num.md
signature: nan_to_num(x, nan=0.0, posinf=None, neginf=None)
kind: elementwise
tensors: [x]
dtypes: [float32, float64, float16]
oracle: piecewise:nan_to_num
accuracy: {contract: exact, signed_zero: true}

bindings:
  paddle: paddle.nan_to_num
  torch: torch.nan_to_num(x, nan, posinf, neginf)
  jax: jax.numpy.nan_to_num(x, nan=nan, posinf=posinf, neginf=neginf)
  scipy: numpy.nan_to_num(x, nan=nan, posinf=posinf, neginf=neginf)

domain: {shapes: (...)}
regions:
  typical: {x: "mix(uniform(-9, 9), choice(nan))", shapes: [[5, 7]]}
  whole-range: {x: ["anywhere()", "signed(log(least, tiny))", "nudged(special(), 4)"]}
  special: {x: special(), shapes: [[5, 7]]}
  replaced: {x: special(), nan: [0.1, -7], posinf: 1234.5678, neginf: -0.3, shapes: [[5, 7]]}
  # Zero is false in Python, and must not be taken for None.
  by-zero: {x: special(), posinf: [0.0, null], neginf: [0.0, null], shapes: [[5, 7]]}
  by-extremes:
    x: special()
    nan: 1.0e-300
    posinf: 1.0e+300
    neginf: -1.0e+300
    shapes: [[5, 7]]
    dtypes: [float64]
  by-non-finite: {x: special(), nan: [inf, nan], posinf: [-inf, 1.0], neginf: -1.0, shapes: [[5, 7]]}

use: [common, elementwise, few-sizes, method]
sources: {命名与参数设计: [signature, replaced-once], 测试和验收的考量: [dtypes, graph]}
clauses:
  values:
    says: Finite elements keep their bits. By default NaN becomes 0, and an infinity the nearest
      finite number.
    source: math
    regions: [typical, whole-range, special]
    graph_sample: 1
  replacements:
    says: Each replacement is rounded once, to the dtype of x.
    source: math
    regions: [replaced, by-zero, by-extremes]
    graph_sample: 1
  replaced-once:
    says: It is the input's elements that are replaced, so a replacement is not replaced in turn.
    regions: [by-non-finite]
    graph_sample: 1
  gradient: {says: At a finite element the gradient is 1., source: math, check: gradient}
