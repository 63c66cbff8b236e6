op: count_nonzero
summary: How many values along axes are not zero.
rfc: 20220706_api_design_for_count_nonzero.md
signature: count_nonzero(x, axis=None, keepdim=False, name=None)
kind: array
tensors: [x]
outputs: {out: int64}
dtypes: [float32, float64, float16, int32, int64, bool, complex64, complex128]
optional_dtypes: [complex64, complex128]
oracle: sums:count_nonzero
accuracy: {contract: exact}
readings:
  - The RFC asks for a test of the backward pass, but a count is an integer and has no gradient.

bindings:
  paddle: paddle.count_nonzero
  torch: torch.count_nonzero(x, axis)
  tensorflow: tensorflow.math.count_nonzero(x, axis, keepdim)
  jax: jax.numpy.count_nonzero(x, axis, keepdim)
  scipy: numpy.count_nonzero(x, axis, keepdims=keepdim)

domain:
  shapes: (...)
  arguments: {axis: [null, axis(x), axes(x)], keepdim: [false, true]}
  values: [typical, whole-range, special, long]
regions:
  typical: {x: &sparse "pairs(integers(-1, 1), integers(0, 1))", axis: [1, 0], shapes: &lines [[9, 7]]}
  whole-range: {x: ["every_count(anywhere(), choice(0))", "landmarks(-max, max)"], axis: 1,
      shapes: *lines, repeat: 2}
  special: {x: special(), axis: 1, shapes: *lines, repeat: 2}
  subnormal: {x: "signed(log(least, tiny))", axis: 1, shapes: *lines,
      dtypes: [float16, float32, float64]}
  long: {x: "sprinkle(choice(1), choice(0), 0.01)", axis: 1, shapes: [[1, 70001]],
      dtypes: &reals [float32, float64, float16, int32, int64, bool]}
  # The axes are handled alike for all dtypes, and each combination costs a compilation.
  axes: {x: *sparse, axis: [-2, 0], keepdim: [true, false], shapes: &block [[2, 3, 4]],
      dtypes: &few [float32, int64]}
  several-axes: {x: *sparse, axis: [{tuple: [2, 0]}, [0, -2, 2]], keepdim: [true, false],
      shapes: *block, dtypes: *few}
  flattened: {x: *sparse, keepdim: [false, true], shapes: *block, dtypes: *few}
  zero-dim: {x: ["choice(0)", "choice(3)"], shapes: [[]], dtypes: *few}
  empty: {x: *sparse, axis: [0, 1], shapes: [[0, 3]], dtypes: *few}

use: [common, method, reduction]
sources: {命名与参数设计: [signature], API实现方案: [output], convention: [dtypes]}
clauses:
  structure: {dtypes: *reals}
  unknown-dims: {dtypes: *few}
  values:
    says: It counts exactly the values that do not equal zero, NaN among them.
    source: math
    regions: [typical, whole-range, special, subnormal, long]
    graph_regions: [typical, whole-range, special]
    graph_sample: 1
waivers: [{clause: dtypes, dtypes: [complex64, complex128], reason: nobody has promised complex numbers}]
