op: addmm
summary: beta times input, plus alpha times the product of two matrices.
signature: addmm(input, x, y, beta=1.0, alpha=1.0, name=None)
kind: array
tensors: [input, x, y]
dtypes: [float32, float64, float16, bfloat16]
optional_dtypes: [float16, bfloat16]
oracle: matrix_products:addmm
accuracy: {contract: accumulated}
readings:
  - With beta 0 the formula would keep a NaN in input. BLAS drops it, and so do we.

bindings:
  paddle: paddle.addmm(input, x, y, beta, alpha)
  torch: torch.addmm(input, x, y, beta=beta, alpha=alpha)

domain:
  shapes: ["(m, n), (m, k), (k, n) -> (m, n)", "(n), (m, k), (k, n) -> (m, n)"]
  arguments: {alpha: [1.0, -2.0, 0.5], beta: [1.0, 0.5, -4.0, 0.0]}
  broadcast: [input]
  independent: [m, n]
  values: [typical, positive]
  work: 4000000
regions:
  typical: &operands {input: "normal(0, 8)", x: "normal()", y: "normal()", dims: [{m: 12, k: 200, n: 10}]}
  positive: {<<: *operands, x: "uniform(0, 1)", y: "uniform(0, 1)"}
  heavy: {<<: *operands, x: ["heavy_tailed()", "sprinkle(normal(), signed(log(20, 200)), 0.01)"]}
  offset: {<<: *operands, x: "normal(30, 1)"}
  constant: {<<: *operands, x: "by_line(log(0.01, 10))", y: "by_axis(-1, log(0.01, 10))"}
  wide: {<<: *operands, x: &wide "line_scaled(normal(), sqrt(sqrt(tiny)), sqrt(sqrt(max)))", y: *wide}
  addend: {<<: *operands, input: "signed(log(tiny, sqrt(max)))"}
  special: {<<: *operands, x: "sprinkle(normal(), choice(nan, inf, -inf), 0.002)", y: "integers(-2, 2)"}
  short: {<<: *operands, dims: [{m: 24, k: 8, n: 20}]}
  long: {<<: *operands, x: ["normal()", "uniform(0, 1)"], y: "uniform(0, 1)", dims: [{m: 2, k: 32768, n: 3}]}
  large: {<<: *operands, dims: [{m: 256, k: 1024, n: 256}]}
  scalars: {<<: *operands, alpha: [0.1, 0.0], beta: [0.7, 1.0]}
  beta-zero: {<<: *operands, input: "sprinkle(normal(), choice(nan, inf))", beta: 0.0}
  bias: {input: "normal()", x: "normal()", y: "normal()", shapes: [{input: [10], x: [4099, 8], y: [8, 10]}]}

use: [kernel]
sources: {math: [structure, structure-gradient]}
clauses:
  values:
    says: It is beta input + alpha (x @ y), rounded once.
    source: math
    regions: [typical, short, positive, heavy, offset, constant, wide, addend, bias]
    graph_sample: 1
    graph_regions: [typical]
  long:
    says: A long inner axis is added in float32 or wider, from inputs that keep all their digits.
    source: math
    regions: [long, large]
    graph_sample: 0
  special-values:
    says: A NaN or an infinity shows in each result that it belongs to, and in no other.
    source: math
    regions: [special]
    graph_sample: 0
  scalars:
    says: alpha and beta are taken at the precision of the accumulator.
    source: math
    regions: [scalars]
    graph_sample: 0
  beta-zero:
    says: With beta 0, input is ignored.
    source: convention
    regions: [beta-zero]
    graph_sample: 0
  gradient:
    says: The gradients are beta g, alpha g y' and alpha x' g, summed where input is broadcast.
    source: math
    regions: [typical, positive, short, bias]
    graph_sample: 1
    check: gradient
    graph_regions: [typical]
