op: layer_norm
summary: Each line less its mean, over its standard deviation, then scaled and shifted.
signature: layer_norm(x, normalized_shape, weight=None, bias=None, epsilon=1e-05, name=None)
kind: array
tensors: [x, weight, bias]
dtypes: [float32, float64, float16, bfloat16]
optional_dtypes: [float16, bfloat16]
oracle: normalisations:layer_norm
accuracy: {contract: accumulated}

bindings:
  paddle: paddle.nn.functional.layer_norm
  torch: torch.nn.functional.layer_norm(x, normalized_shape, weight, bias, epsilon)
  tensorflow: {note: "It has this only as a Keras layer."}
  jax: {note: "jax.nn.standardize takes no normalized_shape, weight or bias."}

domain:
  shapes: ["(..., n), (n), (n) -> (..., n)", "(..., a, n), (a, n), (a, n) -> (..., a, n)"]
  arguments: {normalized_shape: shape(weight), epsilon: [1.0e-5, 1.0e-2]}
  where: [n >= 1, a >= 1]
  values: [typical, plain, scaled, offset]
  work: 140000
regions:
  typical: &affine {x: "normal()", weight: "normal(1, 0.5)", bias: "normal()", dims: &rows [{batch: 12, n: 200}]}
  plain: {x: "normal(1, 2)", dims: *rows}
  scaled: {x: "normal()", weight: "normal()", dims: *rows}
  by-number: {<<: *affine, normalized_shape: 200}
  heavy:
    <<: *affine
    x: ["heavy_tailed()", "plus(normal(), by_axis(-1, sprinkle(normal(), signed(log(20, 200)), 0.05)))"]
  offset: {<<: *affine, x: "line_shifted(normal(), 10, 4000)", dims: [{batch: 12, n: 200}, {batch: 48, n: 16}]}
  constant: {<<: *affine, x: ["by_line(signed(log(0.01, 1000)))", "nudged(by_line(log(1, 1000)))", "choice(0)"]}
  wide: {<<: *affine, x: "line_scaled(normal(), sqrt(sqrt(tiny)), sqrt(sqrt(max)) * 16)"}
  epsilon: {<<: *affine, x: "normal(0, 0.01)", epsilon: [1.0e-3, 1.0e-6]}
  with-nan: {<<: *affine, x: "sprinkle(normal(), choice(nan), 0.001)"}
  long: {<<: *affine, x: ["normal()", "normal(30, 3)"], dims: [{batch: 2, n: 32768}, {batch: 8, n: 4096}]}
  many-rows: {<<: *affine, x: "plus(normal(), by_axis(-1, normal(0, 4)))", dims: [{batch: 4099, n: 16}]}

use: [kernel]
sources: {math: [structure, structure-gradient]}
clauses:
  values:
    says: It is (x - mean) / sqrt(variance + epsilon), times weight, plus bias.
    source: math
    regions: [typical, plain, scaled, heavy, wide, epsilon]
    graph_sample: 1
    graph_regions: [typical]
  by-number:
    says: A number for normalized_shape is refused, or stands for the last axis.
    source: math
    regions: [by-number]
    dtypes: [float32]
    optional: true
    graph_sample: 0
  offset:
    says: A large common offset costs no more than the rounding of the mean.
    source: math
    regions: [offset, constant]
    graph_sample: 0
  nan:
    says: A NaN spoils all that shares its statistics, and nothing else.
    source: math
    regions: [with-nan]
    graph_sample: 0
  long:
    says: The statistics are added in float32 or wider.
    source: math
    regions: [long]
    graph_sample: 0
  gradient:
    says: The gradients take in those of the statistics, and sum over rows in float32 or wider.
    source: math
    regions: [typical, plain, heavy, offset, epsilon, long, many-rows]
    graph_sample: 1
    check: gradient
    graph_regions: [typical]
