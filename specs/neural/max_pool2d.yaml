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

bindings:
  paddle: paddle.nn.functional.max_pool2d
  torch:
    call: torch.nn.functional.max_pool2d(x, kernel_size, stride=stride, padding=padding, ceil_mode=ceil_mode)
    lacks: &names {padding: [SAME, VALID]}
  tensorflow:
    call: tensorflow.transpose(tensorflow.nn.max_pool2d(tensorflow.transpose(x, [0, 2, 3, 1]), kernel_size,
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
  named: {<<: *images, x: "normal(-4, 1)", kernel_size: [[4, 3]], stride: [2, [1, 5]], padding: [SAME, VALID]}
  ceiled: {<<: *images, kernel_size: [3, 4], stride: [2, 3], ceil_mode: true}
  past-the-edge: {<<: *images, kernel_size: [1, 2], stride: [2, 3], ceil_mode: true}
  wide: {<<: *images, x: "line_scaled(normal(), tiny, max / 64)"}
  ties: {<<: *images, x: "integers(0, 2)"}
  infinite: {<<: *images, x: ["sprinkle(normal(), choice(inf, -inf), 0.1)", "choice(-inf, -inf, -inf, -inf, -max)"]}
  with-nan: {<<: *images, x: "sprinkle(normal(), choice(nan), 0.05)"}

use: [kernel]
sources: {math: [structure, structure-gradient]}
clauses:
  structure-gradient: {}
  values:
    says: It is each window's largest value, to which the padding adds nothing.
    source: math
    regions: [typical, padded, wide, ties, infinite]
    graph_sample: 1
    graph_regions: [typical]
  named-padding:
    says: VALID adds none. SAME adds what leaves ceil(length / stride) windows, and an odd row or column at the end.
    source: math
    regions: [named]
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
  nan:
    says: A NaN is the largest value of each window that holds it.
    source: convention
    strict: true
    regions: [with-nan]
    graph_sample: 0
  gradient:
    says: Each window's gradient goes to its largest value, once.
    source: math
    regions: [typical, padded, named, ceiled, ties]
    graph_sample: 1
    check: gradient
    graph_regions: [typical]
parts:
  mask:
    like: option
    signature: max_pool2d_with_mask(x, kernel_size, stride=None, padding=0, ceil_mode=False)
    oracle: windows:max_pool2d_with_mask
    outputs: {out: same, mask: int32}
    dtypes: [float32]
    bindings:
      paddle: paddle.nn.functional.max_pool2d(x, kernel_size, stride, padding, True, ceil_mode)
      torch:
        call: with_int32_indices(torch.nn.functional.max_pool2d(x, kernel_size, stride=stride, padding=padding,
          ceil_mode=ceil_mode, return_indices=True))
        lacks: *names
    domain: {shapes: "(b, c, h, w)", arguments: {}}
    clauses:
      values:
        says: The mask has the place of each largest value in its image, counted row by row.
        regions: [typical, padded, ties, infinite]
      gradient: {regions: [typical, padded]}
      named-padding: {source: convention}
      last-window: null
