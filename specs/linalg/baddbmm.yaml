op: baddbmm
summary: beta times input, plus alpha times the products of two batches of matrices.
rfc: 20250116_api_design_for_baddbmm.md
signature: baddbmm(input, x, y, alpha=1.0, beta=1.0, name=None)
kind: array
tensors: [input, x, y]
dtypes: [float32, float64, float16, bfloat16]
oracle: products:baddbmm
accuracy: {contract: accumulated}
readings:
  - The RFC's Python signature has alpha before beta, and its kernel's the reverse. We follow Python.
  - The RFC calls alpha and beta floats, and keeps them wide for the half types so as to lose nothing.
    We take them to be Python's floats, so that float64 loses nothing either.
  - With beta 0 the formula would keep a NaN in input. torch, the RFC's reference, drops it, and so do we.

bindings:
  paddle:
    call: "paddle.baddbmm(input, x, y, alpha=alpha, beta=beta)"
    inplace: "input.baddbmm_(x, y, alpha=alpha, beta=beta)"
  torch:
    call: "torch.baddbmm(input, x, y, alpha=alpha, beta=beta)"
    inplace: "input.baddbmm_(x, y, alpha=alpha, beta=beta)"

domain:
  shapes: (b, m, n), (b, m, k), (b, k, n) -> (b, m, n)
  arguments: {alpha: [2.0, 1.0, 0.5], beta: [0.5, 1.0, 3.0, 0.0]}
  broadcast: [input]
  independent: [b, m, n]
  values: [typical, cancelling, special]
  work: 1000000
regions:
  typical: &operands {input: "uniform(1, 9)", x: "uniform(1, 9)", y: "uniform(1, 9)", alpha: [2.0, 1.0], beta: 0.5,
      shapes: [{input: [2, 3, 5], x: [2, 3, 4], y: [2, 4, 5]}]}
  one-matrix: {<<: *operands, shapes: [{input: [1, 3, 5], x: [1, 3, 4], y: [1, 4, 5]}, [1, 1, 1]]}
  wide: {<<: *operands, alpha: 1.0, input: "log(tiny * 4, max / 4)", x: "log(sqrt(tiny) * 2, sqrt(max) / 4)",
      y: "log(sqrt(tiny) * 2, sqrt(max) / 4)"}
  scalars: {<<: *operands, alpha: [0.1, 0.0], beta: [0.7, 1.0]}
  cancelling:
    <<: *operands
    alpha: [1.0, -2.0]
    beta: [1.0, -0.5]
    input: "uniform(-9, 9)"
    x: "zero_sum(uniform(-9, 9), 1e-3, 1)"
    y: ["uniform(-9, 9)", "uniform(1, 1.01)"]
    dtypes: &full [float32, float64]
  long: {<<: *operands, alpha: 1.0, shapes: [{input: [2, 2, 3], x: [2, 2, 300], y: [2, 300, 3]}], dtypes: *full}
  model: {<<: *operands, alpha: 1.0, input: "normal()", x: ["normal()", "uniform(0, 1)"], y: "uniform(0, 1)",
      shapes: [{input: [2, 24, 20], x: [2, 24, 1024], y: [2, 1024, 20]}]}
  special:
    <<: *operands
    input: &spoilt "sprinkle(uniform(1, 9), choice(nan, inf, -inf))"
    x: *spoilt
    y: "integers(0, 3)"
  beta-zero: {<<: *operands, beta: 0.0, input: ["uniform(1, 9)", *spoilt]}
  broadcast: {<<: *operands, alpha: 2.0,
      shapes: [{input: [1, 3, 5], x: [2, 3, 4], y: [2, 4, 5]}, {input: [2, 1, 5], x: [2, 3, 4], y: [2, 4, 5]},
      {input: [2, 3, 1], x: [2, 3, 4], y: [2, 4, 5]}, {input: [1, 1, 1], x: [2, 3, 4], y: [2, 4, 5]}]}
  empty: {<<: *operands, alpha: 2.0, shapes: [[0, 3, 3], {input: [2, 3, 5], x: [2, 3, 0], y: [2, 0, 5]}]}

use: [common, method]
sources:
  命名与参数设计: [signature, dtypes]
  功能目标: [method]
  API实现方案: [inplace]
  PyTorch对比测试: [beta-zero]
clauses:
  inplace: {says: The in-place form leaves the result in input., via: inplace, graph_sample: 0}
  values: {says: It is beta input + alpha (x @ y)., source: math, regions: [typical, one-matrix, wide], graph_sample: 1}
  scalars:
    says: alpha and beta are taken at the precision of the result.
    source: math
    regions: [scalars]
    graph_sample: 1
  cancellation:
    says: Where terms cancel, it loses no more than that explains.
    source: math
    regions: [cancelling]
    graph_sample: 0
  long:
    says: A long inner axis loses no more than its length explains.
    source: math
    regions: [long]
    graph_sample: 0
  accumulator:
    says: The half types are added in float32, and no input loses digits on its way.
    source: math
    regions: [model]
    graph_sample: 0
  special-values:
    says: "A NaN or an infinity shows in each sum that holds it, and in no other."
    source: math
    regions: [special]
    graph_sample: 0
  beta-zero: {says: "With beta 0, input is ignored.", regions: [beta-zero], graph_sample: 0}
  broadcast: {says: Axes of length 1 in input are broadcast., source: convention, regions: [broadcast], graph_sample: 1}
  empty:
    says: "An empty batch gives an empty result, and an empty inner axis beta input."
    source: review
    regions: [empty]
    graph_sample: 1
  gradient:
    says: The gradients are beta g, alpha g y' and alpha x' g, summed where input is broadcast.
    source: math
    check: gradient
    regions: [typical, one-matrix, cancelling, broadcast]
    graph_regions: [typical]
    graph_sample: 1
    dtypes: *full
  gradient-accumulator:
    says: So are the gradients' sums.
    source: math
    check: gradient
    regions: [model]
    graph_sample: 0
  illegal-shapes:
    says: An x or y with other than 3 axes, and shapes that do not agree, are refused.
    source: review
    check: rejects
    calls: [{x: 1.0}, {x: {shape: [3, 4]}}, {y: {shape: [2, 3, 5]}}, {y: {shape: [3, 4, 5]}}, {input: {shape: [2, 3,
        4]}}]
    graph_sample: 0
