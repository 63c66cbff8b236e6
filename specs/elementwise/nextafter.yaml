op: nextafter
summary: The float next to x in the direction of y.
rfc: 20230327_api_design_for_nextafter.md
also_rfcs: [20220902_api_design_for_nextafter.md]
signature: nextafter(x, y, name=None)
kind: elementwise
tensors: [x, y]
dtypes: [float32, float64]
oracle: float_parts:nextafter
accuracy: {contract: exact}
readings:
  - Of its two RFCs we follow the later one, whose kernel was built. The dtypes are the earlier
    one's, since the later names none.
  - Between the two zeros, C returns y and the earlier RFC x. The sign of a zero is not judged.
  - The earlier RFC names the parameters start and direction, and has direction at least start. We
    take x and y, in either order.

bindings:
  paddle: paddle.nextafter
  torch: torch.nextafter(x, y)
  tensorflow: tensorflow.math.nextafter(x, y)
  jax: jax.numpy.nextafter(x, y)
  scipy: numpy.nextafter(x, y)

domain: {shapes: "(...), (...)", broadcast: [x, y]}
regions:
  typical: {x: "uniform(-9, 9)", y: "uniform(-9, 9)", shapes: [[5, 7]]}
  whole-range: {x: anywhere(), y: anywhere(), repeat: 3}
  powers-of-two: {x: "nudged(binades())", y: "choice(0, inf, -inf)", repeat: 3}
  neighbours: {x: anywhere(), y: "x * nudged(choice(1), 2)", repeat: 2}
  subnormal: {x: "signed(log(least, tiny))", y: "mix(anywhere(), signed(log(least, tiny)))"}
  special: {x: special(), y: "crossed(x, special())"}

use: [common, elementwise, few-sizes, method, broadcast, real-x]
sources:
  命名与参数设计: [signature]
  API实现方案: [method]
  功能目标: [broadcast]
  测试和验收的考量: [output, illegal-x]
  convention: [dtypes]
clauses:
  illegal-x:
    says: An argument that is no tensor, or holds integers, is refused.
    calls: [{x: {python: [1.0]}}, {y: {python: [1.0]}}, {x: {dtype: int32}, y: {dtype: int32}}]
  values:
    says: It is the neighbour of x on the side of y, and x itself where the two are equal.
    source: math
    regions: [typical, whole-range, powers-of-two, neighbours, subnormal]
    graph_sample: 1
  special-values:
    says: Zero neighbours the least subnormals, and infinity the largest float. NaN gives NaN.
    source: math
    regions: [special]
