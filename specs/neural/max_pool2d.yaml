op: max_pool2d
summary: The largest value of each window of an image.
signature: max_pool2d(x, kernel_size, stride=None, padding=0, return_mask=False, ceil_mode=False,
  data_format='NCHW', name=None)
kind: array
tensors: [x]
dtypes: [float32, float64, float16, bfloat16]
optional_dtypes: [float16, bfloat16]
oracle: windows:max_pool2d
accuracy: {contract: accumulated}
readings:
  - Among equal maxima the gradient may go to the first, to the last, or to all in equal shares.
  - return_mask is left out.

bindings:
  paddle: paddle.nn.functional.max_pool2d
  torch: torch.nn.functional.max_pool2d(x, kernel_size, stride=stride, padding=padding, ceil_mode=ceil_mode)
  tensorflow:
    call: tensorflow.transpose(tensorflow.nn.max_pool2d(tensorflow.transpose(x, [0, 2, 3, 1]), kernel_size,
      strides=stride, padding='VALID'), [0, 3, 1, 2])
    lacks: {stride: [null]}
  jax: {note: "It has only the general lax.reduce_window."}

domain:
  shapes: ["(b, c, h, w)", "(b, h, w, c) with data_format='NHWC'"]
  arguments:
    kernel_size: [2, 3, 1, [3, 2], 5]
    stride: [1, 2, 3, [1, 2]]
    padding: [0, 1, [0, 1], 2]
    ceil_mode: [false, true]
    return_mask: false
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
  values: [typical, ties]
  work: 100000
regions:
  typical: &images {x: "normal()", kernel_size: [3, 2], stride: 2, dims: [{b: 2, c: 3, h: 9, w: 12}]}
  padded: {<<: *images, x: "normal(-4, 1)", kernel_size: 3, stride: [1, 2], padding: 1}
  ceiled: {<<: *images, kernel_size: [3, 4], stride: [2, 3], ceil_mode: true}
  past-the-edge: {<<: *images, kernel_size: [1, 2], stride: [2, 3], ceil_mode: true}
  wide: {<<: *images, x: "line_scaled(normal(), tiny, max / 64)"}
  ties: {<<: *images, x: "integers(0, 2)"}
  infinite: {<<: *images, x: ["sprinkle(normal(), choice(inf, -inf), 0.1)", "choice(-inf, -inf, -inf, -inf, -max)"]}
  with-nan: {<<: *images, x: "sprinkle(normal(), choice(nan), 0.05)"}

use: [kernel]
sources: {math: [structure, structure-gradient]}
clauses:
  values:
    says: It is each window's largest value, to which the padding adds nothing.
    source: math
    regions: [typical, padded, wide, ties, infinite]
    graph_sample: 1
    graph_regions: [typical]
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
  nan:
    says: A NaN is the largest value of each window that holds it.
    source: convention
    strict: true
    regions: [with-nan]
    graph_sample: 0
  gradient:
    says: Each window's gradient goes to its largest value, once.
    source: math
    regions: [typical, padded, ceiled, ties]
    graph_sample: 1
    check: gradient
    graph_regions: [typical]
