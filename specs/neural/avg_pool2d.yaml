op: avg_pool2d
summary: The mean of each window of an image.
signature: avg_pool2d(x, kernel_size, stride=None, padding=0, ceil_mode=False, exclusive=True,
  divisor_override=None, data_format='NCHW', name=None)
kind: array
tensors: [x]
dtypes: [float32, float64, float16, bfloat16]
optional_dtypes: [float16, bfloat16]
oracle: windows:avg_pool2d
accuracy: {contract: accumulated}

bindings:
  paddle: paddle.nn.functional.avg_pool2d
  torch:
    call: torch.nn.functional.avg_pool2d(x, kernel_size, stride=stride, padding=padding, ceil_mode=ceil_mode,
      count_include_pad=not exclusive, divisor_override=divisor_override)
    lacks: {padding: [SAME, VALID]}
  tensorflow:
    call: tensorflow.transpose(tensorflow.nn.avg_pool2d(tensorflow.transpose(x, [0, 2, 3, 1]), kernel_size,
      strides=stride, padding=padding), [0, 3, 1, 2])
    values: {padding: {0: VALID}}
    lacks: {stride: [null], padding: [1, 2, list]}
  jax: {note: "It has only the general lax.reduce_window."}

domain:
  shapes: ["(b, c, h, w)", "(b, h, w, c) with data_format='NHWC'"]
  arguments:
    kernel_size: [2, 3, 1, [3, 2], 5]
    stride: [1, 2, 3, [1, 2]]
    padding: [0, 1, [0, 1], 2]
    ceil_mode: [false, true]
    exclusive: [true, false]
    divisor_override: [null, 3]
  where:
    - 2 * padding <= kernel_size
    - h + 2 * padding >= kernel_size
    - w + 2 * padding >= kernel_size
    - h >= 1
    - w >= 1
    - c >= 1
    - ceil_mode * (padding + (kernel_size - h - 2 * padding) % stride) < kernel_size
    - ceil_mode * (padding + (kernel_size - w - 2 * padding) % stride) < kernel_size
    - ceil_mode * (padding + (-h - 2 * padding) % kernel_size) < kernel_size
    - ceil_mode * (padding + (-w - 2 * padding) % kernel_size) < kernel_size
  independent: [b, c]
  longest: {h: 1025, w: 1025}
  values: [typical, special]
  work: 100000
regions:
  typical: &images {x: "normal()", kernel_size: [3, 2], stride: 2, dims: [{b: 2, c: 3, h: 9, w: 12}]}
  padded: {<<: *images, x: "normal(-4, 1)", kernel_size: 3, stride: [1, 2], padding: 1, exclusive: [true, false]}
  named: {<<: *images, x: "normal(-4, 1)", kernel_size: [[4, 3]], stride: [2, [1, 5]], padding: [SAME, VALID],
      dtypes: &wide [float32, float64]}
  same-counted: {<<: *images, kernel_size: 3, padding: SAME, exclusive: false, dtypes: *wide}
  ceiled: {<<: *images, kernel_size: [3, 4], stride: [2, 3], ceil_mode: true}
  past-the-edge: {<<: *images, kernel_size: [1, 2], stride: [2, 3], ceil_mode: true}
  wide: {<<: *images, x: "line_scaled(normal(), tiny, max / 64)"}
  special: {<<: *images, x: "sprinkle(normal(), choice(nan, inf, -inf), 0.02)"}
  long: {x: ["uniform(0, 1)", "normal(300, 30)"], kernel_size: 24, stride: 8, dims: [{b: 1, c: 4, h: 32, w: 32}]}

use: [kernel]
sources: {math: [structure, structure-gradient]}
clauses:
  values:
    says: It is each window's sum over its count, which leaves the padding out if exclusive.
    source: math
    regions: [typical, padded, wide]
    graph_sample: 1
    graph_regions: [typical]
  named-padding:
    says: VALID adds none. SAME adds what leaves ceil(length / stride) windows, and an odd row or column at the end.
    source: math
    regions: [named, same-counted]
    graph_regions: [named]
    graph_sample: 1
  ceil-mode:
    says: With ceil_mode a last window may hang over the edge.
    source: math
    regions: [ceiled]
    graph_sample: 0
  last-window:
    says: A window that would start beyond the image is dropped. Frameworks differ, so the domain has no such call.
    source: convention
    strict: true
    regions: [past-the-edge]
    graph_sample: 0
  long:
    says: A large window is added in float32 or wider.
    source: math
    regions: [long]
    graph_sample: 0
  special-values:
    says: A NaN or an infinity shows in each result that it belongs to, and in no other.
    source: math
    regions: [special]
    graph_sample: 0
  gradient:
    says: Each element gets its share of every window that holds it.
    source: math
    regions: [typical, padded, named, ceiled]
    graph_sample: 1
    check: gradient
    graph_regions: [typical]
