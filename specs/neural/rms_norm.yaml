op: rms_norm
summary: Each line over its root mean square, then scaled.
signature: rms_norm(input, normalized_shape, weight=None, eps=1e-05, name=None)
kind: array
tensors: [input, weight]
dtypes: [float32, float64, float16, bfloat16]
optional_dtypes: [float32, float64, float16, bfloat16]  # Paddle has no CPU kernel at all
oracle: normalisations:rms_norm
accuracy: {contract: accumulated}
readings:
  - A kernel may round to a half type before it applies the weight, as Llama's does, unless the check is strict.

bindings:
  paddle:
    call: paddle.assign(paddle.nn.functional.rms_norm(input, normalized_shape, weight, eps)[0])
    function: paddle.nn.functional.rms_norm
  torch: torch.nn.functional.rms_norm(input, normalized_shape, weight, eps)
  tensorflow: {note: "It has this only as a Keras layer."}

domain:
  shapes: ["(..., n), (n) -> (..., n)", "(..., a, n), (a, n) -> (..., a, n)"]
  arguments: {normalized_shape: shape(weight), eps: [1.0e-5, 1.0e-2]}
  where: [n >= 1, a >= 1]
  values: [typical, plain, heavy]
  work: 140000
regions:
  typical: &affine {input: "normal()", weight: "normal(1, 0.5)", dims: &rows [{batch: 12, n: 200}]}
  plain: {input: "normal(1, 2)", dims: *rows}
  heavy:
    <<: *affine
    input: ["heavy_tailed()", "plus(normal(), by_axis(-1, sprinkle(normal(), signed(log(20, 200)), 0.05)))"]
  offset: {<<: *affine, input: "line_shifted(normal(), 10, 4000)", dims: *rows}
  constant: {<<: *affine, input: ["by_line(signed(log(0.01, 1000)))", "nudged(by_line(log(1, 1000)))", "choice(0)"]}
  wide: {<<: *affine, input: "line_scaled(normal(), sqrt(sqrt(tiny)), sqrt(sqrt(max)) * 16)"}
  epsilon: {<<: *affine, input: "normal(0, 0.01)", eps: [1.0e-3, 1.0e-6]}
  with-nan: {<<: *affine, input: "sprinkle(normal(), choice(nan), 0.001)"}
  long: {<<: *affine, input: ["normal()", "normal(30, 3)"], dims: [{batch: 2, n: 32768}, {batch: 8, n: 4096}]}
  many-rows: {<<: *affine, input: "normal(4, 1)", dims: [{batch: 4099, n: 16}]}

use: [kernel]
sources: {math: [structure, structure-gradient]}
clauses:
  values:
    says: It is x / sqrt(mean(x^2) + eps) times weight, also where x^2 overflows a half type.
    source: math
    regions: [typical, plain, heavy, offset, constant, wide, epsilon]
    graph_sample: 1
    graph_regions: [typical]
  nan:
    says: A NaN spoils its own line, and no other.
    source: math
    regions: [with-nan]
    graph_sample: 0
  long:
    says: The squares are added in float32 or wider.
    source: math
    regions: [long]
    graph_sample: 0
  gradient:
    says: The gradients take in that of the mean square, and sum over rows in float32 or wider.
    source: math
    regions: [typical, plain, heavy, offset, epsilon, long, many-rows]
    graph_sample: 1
    check: gradient
    graph_regions: [typical]
