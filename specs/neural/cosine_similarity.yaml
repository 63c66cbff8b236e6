op: cosine_similarity
summary: The cosine of the angle between lines along an axis.
follows: Paddle 3.3, paddle.nn.functional.cosine_similarity
signature: cosine_similarity(x1, x2, axis=1, eps=1e-8, name=None)
family: core
oracle: reductions:cosine_similarity
kind: array
dtypes: [float32, float64, float16, bfloat16]
accuracy: {contract: accumulated}
tensors: [x1, x2]
readings: ["Frameworks bound either each norm or their product by eps, so nothing is promised where those differ."]
bindings:
  paddle: paddle.nn.functional.cosine_similarity
  torch: torch.nn.functional.cosine_similarity(x1, x2, axis, eps)
domain:
  shapes: "(...), (...)"
  arguments: {axis: axis(x1), eps: [1.0e-8]}
  where: [rank >= 1, length >= 1]
  equal: [x1, x2]
  values: [typical]
regions:
  typical: &rows {x1: normal(), x2: "normal(0.5, 1)", axis: -1, dims: [{batch: 12, length: 131}]}
  parallel: {<<: *rows, x2: "lines_near(x1, eps, 0.1)"}
  scaled: {<<: *rows, x1: &scaled "line_scaled(normal(), 1e-3, max**0.4)", x2: *scaled}
  small-eps: {<<: *rows, x1: &small "normal(0, 1e-6)", x2: *small, eps: 1.0e-16, dtypes: [float32, float64]}
  large-eps: {<<: *rows, x1: "normal(0, 0.005)", x2: signed(choice(0.25)), eps: 0.125, dims: [{batch: 12, length: 16}]}
  zero: {<<: *rows, x1: "some_lines(normal(), choice(0))"}
  with-nan: {<<: *rows, x2: "some_lines(normal(), sprinkle(normal(), choice(nan), 0.01))"}
  long: {<<: *rows, dims: [{batch: 2, length: 32768}]}
sources: {math: [structure, structure-gradient]}
clauses:
  values:
    says: "It is x1 . x2 / (|x1| |x2|), and 0 for a line of zeros."
    source: math
    regions: [typical, parallel, scaled, zero, with-nan, long]
    graph_regions: [typical]
  eps:
    says: Norms above a small eps count in full. Beside a norm of 1, one that is below eps counts as eps.
    source: math
    regions: [small-eps, large-eps]
    graph_sample: 0
  gradient:
    says: The gradient is the derivative.
    source: math
    check: gradient
    regions: [typical, parallel, scaled]
    graph_regions: [typical]
