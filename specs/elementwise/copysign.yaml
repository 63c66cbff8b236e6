op: copysign
summary: The size of x with the sign of y.
rfc: 20230914_api_design_for_copysign.md
also_rfcs: [20230221_api_design_for_copysign.md]
signature: copysign(x, y, name=None)
kind: elementwise
tensors: [x, y]
dtypes: [float32, float64, float16, bfloat16, int8, int16, int32, int64, uint8, bool]
oracle: float_parts:copysign
accuracy: {contract: exact, signed_zero: true}
readings:
  - After weighing promotion to float, the RFC keeps the dtype of x. The least integer then has no
    positive result, and any will do.
  - Of its two RFCs we follow the later one, whose kernel was built. The earlier one lists no int8,
    int16 or bfloat16.

bindings:
  paddle: paddle.copysign
  torch: {call: "torch.copysign(x, y)", inplace: x.copysign_(y)}
  jax: jax.numpy.copysign(x, y)
  scipy: numpy.copysign(x, y)

domain: {shapes: "(...), (...)", broadcast: [x, y], scalars: [y]}
regions:
  typical: {x: "signed(uniform(1, 99))", y: "signed(uniform(1, 99))", shapes: [[5, 7]]}
  whole-range: {x: anywhere(), y: anywhere(), repeat: 2}
  special: {x: special(), y: "crossed(x, special())"}
  subnormal: {x: "signed(log(least, 4 * tiny))", y: "signed(log(least, 4 * tiny))"}
  number: {x: "signed(uniform(1, 99))", y: [{python: -2.5}, {python: 3}, {python: true}], shapes: [[5, 7]]}
  small-number:
    x: signed(uniform(1, 99))
    y: [{python: -0.0}, {python: 0.0}, {python: -0.5}, {python: -1.0e-60}]
    shapes: [[5, 7]]
  row: {x: "signed(uniform(1, 99))", y: "signed(uniform(1, 99))", shapes: [{x: [5, 7], y: [7]}]}

use: [common, elementwise, few-sizes, method, inplace, broadcast, broadcast-gradient]
sources:
  命名与参数设计: [signature, dtypes, method, inplace-method, inplace, number]
  底层OP设计: [broadcast, integers]
  测试和验收的考量: [output, graph, zero-dim]
clauses:
  inplace: {regions: [typical, special, row]}
  sizes: {dtypes: [float32, float16]}
  values: {says: It is |x| with the sign of y., source: math}
  sign-bit:
    says: As in IEEE 754, only the sign bit is copied, from zeros and NaN as from any other y.
    source: math
    regions: [whole-range, special, subnormal]
    dtypes: [float32, float64, float16, bfloat16]
    graph_sample: 1
  integers:
    says: Integers and booleans keep every digit.
    regions: [whole-range, special]
    dtypes: [int8, int16, int32, int64, uint8, bool]
    graph_sample: 1
  number:
    says: y may be a Python number, whose sign counts whether or not the dtype of x can hold it.
    regions: [number, small-number]
    dtypes: [float32, float64, int32]
    graph_sample: 1
  gradient:
    says: The gradient by x is the product of the two signs, and by y it is 0.
    source: math
    check: gradient
    regions: [typical, whole-range]
    graph_regions: [typical]
    sample: 1
