op: nanmean
summary: The mean along axes of the values that are not NaN.
rfc: 20220311_api_design_for_nanmean.md
signature: nanmean(x, axis=None, keepdim=False, name=None)
kind: array
tensors: [x]
dtypes: [float32, float64, complex64, complex128]
optional_dtypes: [complex64, complex128]
oracle: sums:nanmean
accuracy: {contract: accumulated}
readings:
  - A complex number is NaN if either part is.
  - The RFC sums first and then divides, so an overflow of the sum gates only under --strict.

bindings:
  paddle: paddle.nanmean
  torch: torch.nanmean(x, axis, keepdim)
  tensorflow: tensorflow.experimental.numpy.nanmean(x, axis, keepdims=keepdim)
  jax: jax.numpy.nanmean(x, axis, keepdims=keepdim)
  scipy: numpy.nanmean(x, axis, keepdims=keepdim)

domain:
  shapes: (...)
  arguments: {axis: [null, axis(x), axes(x)], keepdim: [false, true]}
  values: [typical, with-nan, several-axes, cancelling, infinite]
regions:
  typical: {x: "pairs(uniform(1, 9), uniform(-9, 9))", axis: [1, 0], shapes: &lines [[9, 7]]}
  with-nan: {x: ["every_count(pairs(uniform(1, 9), uniform(-9, 9)), choice(nan))",
      "every_position(uniform(1, 9), choice(nan))"], axis: [1, 0], shapes: *lines}
  cancelling: {x: ["uniform(-9, 9)", "zero_sum(uniform(-9, 9), 1e-3, 1)"], axis: 1, shapes: *lines}
  wide: {x: ["line_scaled(uniform(1, 2), tiny, max / 16)", "anywhere() / 8"], axis: 1, shapes: *lines}
  infinite: {x: ["every_count(uniform(1, 9), choice(inf, nan))",
      "every_count(uniform(1, 9), choice(inf, -inf, nan))"], axis: 1, shapes: *lines,
      dtypes: &reals [float32, float64]}
  huge: {x: "signed(uniform(max / 2, max))", axis: 1, shapes: *lines, dtypes: *reals}
  long: {x: &gappy "pairs(sprinkle(uniform(1, 9), choice(nan), 0.2), sprinkle(uniform(-9, 9), choice(nan)))", axis: 1,
      shapes: [[2, 1100]]}
  axes: {x: *gappy, axis: [-2, 0], keepdim: [true, false], shapes: &block [[2, 3, 4]]}
  several-axes: {x: *gappy, axis: [{tuple: [2, 0]}, [0, -2, 2]], keepdim: [true, false], shapes: *block}
  flattened: {x: *gappy, keepdim: [false, true], shapes: *block}
  zero-dim: {x: ["uniform(1, 9)", "choice(nan)"], shapes: [[]]}
  empty: {x: "uniform(1, 9)", axis: [0, 1], shapes: [[0, 3]]}

use: [common, method, reduction]
sources: {命名与参数设计: [signature], convention: [dtypes], 测试和验收的考量: [gradient-with-nan]}
clauses:
  structure: {dtypes: *reals}
  structure-gradient: {dtypes: *reals}
  second-derivative: {dtypes: *reals}
  forward-twice: {dtypes: *reals}
  axes: {dtypes: *reals}
  zero-dim: {dtypes: *reals}
  empty: {dtypes: *reals}
  unknown-dims: {dtypes: *reals}
  values:
    says: It is the sum over the count of the values that are not NaN, and NaN if there are none.
    source: math
    regions: [typical, with-nan, cancelling, wide, infinite]
    graph_sample: 1
  long:
    says: Long input loses no more than its length explains.
    source: math
    regions: [long]
    graph_sample: 0
  no-overflow: {says: The mean of finite values is finite., source: math, regions: [huge], strict: true,
      graph_sample: 0}
  gradient:
    says: Each value gets an equal share of its mean's gradient.
    source: math
    check: gradient
    graph_sample: 1
  gradient-with-nan:
    says: A NaN gets no gradient, and the others share it.
    check: gradient
    regions: [with-nan, several-axes]
    graph_regions: [with-nan]
    sample: 1
waivers: [{clause: dtypes, dtypes: [complex64, complex128], reason: nobody has promised complex numbers}]
