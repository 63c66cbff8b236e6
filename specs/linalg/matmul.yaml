op: matmul
summary: The product of matrices, or of batches of them.
signature: matmul(x, y, transpose_x=False, transpose_y=False, name=None)
kind: array
tensors: [x, y]
dtypes: [float32, float64, float16, bfloat16, complex64, complex128]
optional_dtypes: [float16, bfloat16, complex64, complex128]
oracle: matrix_products:matmul
accuracy: {contract: accumulated}
readings:
  - TF32 rounds the inputs to 11 bits, which is no float32 product, and fails.

bindings:
  paddle: paddle.matmul(x, y, transpose_x, transpose_y)
  torch: torch.matmul(x, y)
  tensorflow: tensorflow.matmul(x, y, transpose_x, transpose_y)
  jax: jax.numpy.matmul(x, y)
  scipy: numpy.matmul(x, y)

domain:
  shapes:
    - (..., m, k), (..., k, n) -> (..., m, n)
    - (..., m, k), (k, n) -> (..., m, n)
    - (..., m, k), (k) -> (..., m)
    - (k), (..., k, n) -> (..., n)
    - (k), (k) -> ()
    - (..., k, m), (..., k, n) -> (..., m, n) with transpose_x=True
    - (..., m, k), (..., n, k) -> (..., m, n) with transpose_y=True
    - (..., k, m), (..., n, k) -> (..., m, n) with transpose_x=True, transpose_y=True
  independent: [..., m, n]
  values: [typical, positive]
  work: 4000000
regions:
  typical: &operands {x: &normal "pairs(normal(), normal())", y: *normal, dims: [{m: 12, k: 200, n: 10}]}
  positive: {<<: *operands, x: &positive "pairs(uniform(0, 1), uniform(0, 1))", y: *positive}
  heavy: {<<: *operands, x: ["heavy_tailed()", "sprinkle(normal(), signed(log(20, 200)), 0.01)"]}
  offset: {<<: *operands, x: "normal(30, 1)"}
  constant: {<<: *operands, x: "by_line(log(0.01, 10))", y: "by_axis(-1, log(0.01, 10))"}
  wide: {<<: *operands, x: &wide "line_scaled(normal(), sqrt(sqrt(tiny)), sqrt(sqrt(max)))", y: *wide}
  special: {<<: *operands, x: "sprinkle(normal(), choice(nan, inf, -inf), 0.002)", y: "integers(-2, 2)"}
  short: {<<: *operands, dims: [{m: 24, k: 8, n: 20}]}
  long: {<<: *operands, x: ["normal()", "uniform(0, 1)"], y: "uniform(0, 1)", dims: [{m: 2, k: 32768, n: 3}]}
  large: {<<: *operands, dims: [{m: 256, k: 1024, n: 256}], dtypes: &reals [float32, float64, float16, bfloat16]}
  broadcast: {x: *normal, y: *normal, shapes: [{x: [2, 1, 3, 40], y: [5, 40, 4]}, {x: [3, 40], y: [1, 40, 4]}]}

use: [kernel]
sources: {math: [structure, structure-gradient]}
clauses:
  structure: {dtypes: &one-complex [float32, float64, float16, bfloat16, complex64]}
  structure-gradient: {dtypes: *one-complex}
  values:
    says: Each entry is the sum of products, as a float32 accumulator gives it for the half types.
    source: math
    regions: [typical, short, positive, heavy, offset, constant, wide]
    graph_sample: 1
    graph_regions: [typical]
  long:
    says: A long inner axis is added in float32 or wider, from inputs that keep all their digits.
    source: math
    regions: [long, large]
    dtypes: *reals
    graph_sample: 0
  special-values:
    says: A NaN or an infinity shows in each result that it belongs to, and in no other.
    source: math
    regions: [special]
    dtypes: *reals
    graph_sample: 0
  broadcast:
    says: The axes before the matrices broadcast.
    source: math
    regions: [broadcast]
    graph_sample: 0
  gradient:
    says: The gradients are g y' and x' g, summed over a batch that was broadcast.
    source: math
    regions: [typical, positive, short, broadcast, large]
    graph_sample: 1
    check: gradient
    graph_regions: [typical]
waivers: [{clause: dtypes, dtypes: [complex64, complex128], reason: nobody has promised complex numbers}]
