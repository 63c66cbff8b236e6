op: group_norm
summary: Each sample's groups of channels, standardised, then scaled and shifted by channel.
signature: group_norm(x, num_groups, epsilon=1e-05, weight=None, bias=None, data_format='NCHW', name=None)
kind: array
tensors: [x, weight, bias]
dtypes: [float32, float64, float16, bfloat16]
optional_dtypes: [float16, bfloat16]
oracle: normalisations:group_norm
accuracy: {contract: accumulated}

bindings:
  paddle: paddle.nn.functional.group_norm
  torch: torch.nn.functional.group_norm(x, num_groups, weight, bias, epsilon)
  tensorflow: {note: "It has this only as a Keras layer."}

domain:
  shapes:
    - (b, g*c, h, w), (g*c), (g*c) -> (b, g*c, h, w)
    - (b, g*c, w), (g*c), (g*c) -> (b, g*c, w)
    - (b, h, w, g*c), (g*c), (g*c) -> (b, h, w, g*c) with data_format='NHWC'
  arguments: {num_groups: size(g), epsilon: [1.0e-5, 1.0e-2]}
  where: [g >= 1, c >= 1, h >= 1, w >= 2]
  independent: [b]
  values: [typical, plain, offset]
  work: 140000
regions:
  typical: &affine
    x: "normal()"
    weight: "normal(1, 0.5)"
    bias: "normal()"
    dims: &images [{b: 4, g: 3, c: 4, h: 7, w: 9}]
  plain: {x: "normal(1, 2)", dims: *images}
  heavy:
    <<: *affine
    x: ["heavy_tailed()", "plus(normal(), by_axis(1, sprinkle(normal(), signed(log(20, 200)), 0.05)))"]
  offset:
    <<: *affine
    x: "plus(normal(), by_axis(0, log(10, 4000)))"
    dims: [{b: 4, g: 3, c: 4, h: 7, w: 9}, {b: 24, g: 1, c: 2, h: 1, w: 4}]
  constant: {<<: *affine, x: ["by_axis(0, signed(log(0.01, 1000)))", "nudged(by_axis(0, log(1, 1000)))"]}
  wide: {<<: *affine, x: ["normal(0, sqrt(sqrt(tiny)))", "normal(0, sqrt(sqrt(max)) * 16)"]}
  epsilon: {<<: *affine, x: "normal(0, 0.01)", epsilon: [1.0e-3, 1.0e-6]}
  with-nan: {<<: *affine, x: "sprinkle(normal(), choice(nan), 0.001)"}
  long: {<<: *affine, x: ["normal()", "normal(30, 3)"], dims: [{b: 1, g: 2, c: 8, h: 64, w: 64}]}
  ncl: {<<: &layout {x: "normal(1, 2)", weight: "normal(1, 0.5)", bias: "normal()", num_groups: 3},
      data_format: NCL, shapes: [{x: [4, 6, 5], weight: [6], bias: [6]}]}
  nlc: {<<: *layout, data_format: NLC, shapes: [{x: [4, 5, 6], weight: [6], bias: [6]}]}
  ncdhw: {<<: *layout, data_format: NCDHW, shapes: [{x: [2, 6, 3, 4, 5], weight: [6], bias: [6]}]}
  ndhwc: {<<: *layout, data_format: NDHWC, shapes: [{x: [2, 3, 4, 5, 6], weight: [6], bias: [6]}]}

use: [kernel]
sources: {math: [structure, structure-gradient]}
clauses:
  values:
    says: It is (x - mean) / sqrt(variance + epsilon) within each group, times weight, plus bias.
    source: math
    regions: [typical, plain, heavy, wide, epsilon]
    graph_sample: 1
    graph_regions: [typical]
  offset:
    says: A large common offset costs no more than the rounding of the mean.
    source: math
    regions: [offset, constant]
    graph_sample: 0
  layouts:
    says: data_format names the axis of the channels, at each rank.
    source: math
    regions: [ncl, nlc, ncdhw, ndhwc]
    dtypes: [float32]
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
    says: The gradients take in those of the statistics, and are summed in float32 or wider.
    source: math
    regions: [typical, plain, heavy, offset, long]
    graph_sample: 1
    check: gradient
    graph_regions: [typical]
  layouts-gradient:
    says: So it does for the gradients.
    source: math
    regions: [ncl, nlc, ncdhw, ndhwc]
    dtypes: [float32]
    check: gradient
    outputs: [x, weight, bias]
    sample: 1
    graph_sample: 0
