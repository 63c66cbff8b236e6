op: conv2d
summary: The cross-correlation of images with filters.
signature: conv2d(x, weight, bias=None, stride=1, padding=0, dilation=1, groups=1, data_format='NCHW', name=None)
kind: array
tensors: [x, weight, bias]
dtypes: [float32, float64, float16, bfloat16]
optional_dtypes: [float16, bfloat16]
oracle: windows:conv2d
accuracy: {contract: accumulated}
readings:
  - The bound is that of a direct sum. Winograd's and the FFT's larger errors may fail it.
  - A kernel may round to a half type before it adds the bias, as torch does on a GPU, unless the check is strict.

bindings:
  paddle: paddle.nn.functional.conv2d
  torch:
    call: torch.nn.functional.conv2d(x, weight, bias, stride, padding, dilation, groups)
    values: {padding: {SAME: same, VALID: valid}}
  tensorflow: tensorflow.transpose(tensorflow.nn.conv2d(tensorflow.transpose(x, [0, 2, 3, 1]),
    tensorflow.transpose(weight, [2, 3, 1, 0]), stride, padding_pairs(padding, True),
    dilations=dilation), [0, 3, 1, 2])
  jax:
    call: jax.lax.conv_general_dilated(x, weight, [stride, stride], padding_pairs(padding),
      rhs_dilation=[dilation, dilation], feature_group_count=groups)
    lacks: {stride: [list], dilation: [list]}

domain:
  shapes:
    - (b, g*c, h, w), (g*o, c, r, s), (g*o)
    - (b, h, w, g*c), (g*o, c, r, s), (g*o) with data_format='NHWC'
  arguments: {groups: size(g), stride: [1, 2, 3, [2, 1]], padding: [0, 1, 3, [0, 2]], dilation: [1, 2, [1, 3]]}
  where: [h + 2 * padding > dilation * (r - 1), w + 2 * padding > dilation * (s - 1), g >= 1, c >= 1, o >= 1,
      r >= 1, s >= 1, h >= 1, w >= 1]
  independent: [b]
  longest: {r: 5, s: 5, g: 33, c: 257, o: 257, b: 257, h: 1025, w: 1025}
  values: [typical, biased]
  work: 1000000
regions:
  typical: &images
    x: "normal()"
    weight: "normal()"
    padding: 1
    dims: [{b: 2, g: 1, c: 16, o: 6, h: 9, w: 8, r: 3, s: 3}]
  biased: {<<: *images, bias: "normal(0, 8)"}
  positive: {<<: *images, x: ["uniform(0, 1)", "normal(30, 1)"], weight: "uniform(0, 1)"}
  heavy: {<<: *images, x: ["heavy_tailed()", "sprinkle(normal(), signed(log(20, 200)), 0.01)"]}
  wide: {<<: *images, x: ["normal(0, sqrt(sqrt(tiny)) / 8)", "normal(0, sqrt(sqrt(max)))"]}
  special: {<<: *images, x: "sprinkle(normal(), choice(nan, inf, -inf), 0.001)"}
  strided: {<<: *images, stride: 2, dilation: [1, 2]}
  named: {<<: *images, padding: [SAME, VALID], dims: &even [{b: 2, g: 1, c: 3, o: 2, h: 9, w: 8, r: 3, s: 4}]}
  same-dilated: {<<: *images, padding: SAME, dilation: 2, dims: *even}
  same-strided: {<<: *images, padding: SAME, stride: [2, [3, 5]], dims: *even}
  each-side: {<<: *images, padding: [[1, 2, 0, 3], [[0, 0], [0, 0], [2, 0], [1, 3]]], stride: 2, dims: *even}
  channels-last-sides:
    <<: *images
    padding: [SAME, [1, 2, 0, 3], [[0, 0], [2, 0], [1, 3], [0, 0]]]
    data_format: NHWC
    dims: *even
  grouped:
    <<: *images
    dims: [{b: 2, g: 4, c: 3, o: 2, h: 9, w: 8, r: 3, s: 2}, {b: 2, g: 16, c: 1, o: 1, h: 9, w: 8, r: 3, s: 3}]
  long:
    <<: *images
    x: "uniform(0, 1)"
    weight: "uniform(0, 1)"
    dims: [{b: 1, g: 1, c: 512, o: 4, h: 5, w: 5, r: 3, s: 3}]
  large: {<<: *images, x: "uniform(0, 1)", bias: "normal()", dims: [{b: 4, g: 1, c: 4, o: 4, h: 48, w: 48, r: 3, s: 3}]}

use: [kernel]
sources: {math: [structure, structure-gradient]}
clauses:
  values:
    says: Each output is its window's sum of products, plus the bias.
    source: math
    regions: [typical, biased, positive, heavy, wide, strided, grouped]
    graph_sample: 1
    graph_regions: [typical]
  named-padding:
    says: VALID adds none. SAME adds what keeps the size, and an odd row or column at the end.
    source: math
    regions: [named, same-dilated]
    graph_regions: [named]
    graph_sample: 1
  uneven-padding: &uneven
    says: With a stride, SAME leaves ceil(length / stride) windows. Each side may also be given its own padding.
    source: math
    regions: [same-strided, each-side, channels-last-sides]
    optional: true
    dtypes: [float32, float64]
    graph_sample: 0
  long:
    says: Many channels are added in float32 or wider.
    source: math
    regions: [long, large]
    graph_sample: 0
  special-values:
    says: A NaN or an infinity shows in each result that it belongs to, and in no other.
    source: math
    regions: [special]
    graph_sample: 0
  gradient:
    says: The gradients are summed over windows and images in float32 or wider.
    source: math
    regions: [typical, biased, strided, grouped, large, named]
    graph_sample: 1
    check: gradient
    graph_regions: [typical]
  uneven-gradient: {<<: *uneven, says: The gradients follow such a padding., check: gradient, sample: 1}
