op: var
summary: The variance along axes.
signature: var(x, axis=None, unbiased=True, keepdim=False, name=None)
kind: array
tensors: [x]
dtypes: [float32, float64, float16, bfloat16]
optional_dtypes: [float16, bfloat16]
oracle: reductions:var
accuracy: {contract: accumulated}
readings:
  - The error of the mean is allowed for, so Welford's update passes. That of E[x^2] - E[x]^2, which
    grows with the square of the offset, is not.

bindings:
  paddle: paddle.var(x, axis, unbiased, keepdim)
  torch: torch.var(x, axis, unbiased, keepdim)
  tensorflow:
    call: tensorflow.experimental.numpy.var(x, axis, x.dtype, ddof=unbiased, keepdims=keepdim)
    lacks: {axis: [list]}
  jax: jax.numpy.var(x, axis, ddof=unbiased, keepdims=keepdim)
  scipy: numpy.var(x, axis, ddof=unbiased, keepdims=keepdim)

domain:
  shapes: (...)
  arguments: {axis: [null, axis(x), axes(x)], keepdim: [false, true], unbiased: [true, false]}
  where: length >= 2
  values: [typical, offset, with-nan]
  work: 140000
regions:
  typical: {x: "normal()", axis: -1, dims: &rows [{batch: 12, length: 200}]}
  heavy: {x: ["heavy_tailed()", "sprinkle(normal(), signed(log(20, 200)), 0.01)"], axis: -1, dims: *rows}
  offset: {x: "line_shifted(normal(), 10, 4000)", axis: -1, dims: [{batch: 12, length: 200}, {batch: 48, length: 16}]}
  constant: {x: ["by_line(signed(log(0.01, 1000)))", "nudged(by_line(log(1, 1000)))"], axis: -1, dims: *rows}
  wide: {x: "line_scaled(normal(), sqrt(sqrt(tiny)), sqrt(sqrt(max)))", axis: -1, dims: *rows}
  special: {x: ["some_lines(normal(), sprinkle(normal(), choice(nan), 0.01))",
      "some_lines(normal(), sprinkle(normal(), choice(inf, -inf), 0.005))"], axis: -1, dims: *rows}
  with-nan: {x: "some_lines(normal(), sprinkle(normal(), choice(nan), 0.01))", axis: -1, dims: *rows}
  long: {x: ["normal()", "normal(30, 3)"], axis: -1, dims: [{batch: 2, length: 32768}, {batch: 8, length: 4096}]}
  biased: {x: "normal()", axis: -1, unbiased: false, dims: *rows}
  columns: {x: "uniform(0, 1)", axis: 0, shapes: [[4096, 9], [6, 7, 5]]}
  millions: {x: "tiled(normal())", axis: -1, dims: [{batch: 1, length: 2100000}]}
  axes: {x: "normal(1, 1)", axis: [null, [2, 0]], keepdim: [false, true], shapes: [[5, 6, 70]]}

use: [kernel]
sources: {math: [structure, structure-gradient]}
clauses:
  structure-gradient: {}
  values:
    says: It is the variance, with n - 1 below the line if unbiased.
    source: math
    regions: [typical, biased, heavy, wide]
    graph_sample: 1
    graph_regions: [typical]
  offset:
    says: A large common offset costs no more than the rounding of the mean.
    source: math
    regions: [offset, constant]
    graph_sample: 0
  long:
    says: A long sum is added in float32 or wider, along any axis.
    source: math
    regions: [long, columns, millions]
    graph_sample: 0
  special-values:
    says: A NaN or an infinity shows in each result that it belongs to, and in no other.
    source: math
    regions: [special, with-nan]
    graph_sample: 0
  axes:
    says: With axis None all axes are reduced, and with a list those in it.
    source: convention
    regions: [axes]
    graph_sample: 1
  gradient:
    says: The gradient is in proportion to the distance from the mean.
    source: math
    regions: [typical, biased, heavy, offset, columns]
    graph_sample: 1
    check: gradient
    graph_regions: [typical]
parts:
  correction:
    like: option
    signature: corrected_var(x, axis, correction, keepdim=False)
    oracle: reductions:corrected_var
    dtypes: [float32, float64]
    bindings:
      paddle: paddle.var(x, axis, keepdim=keepdim, correction=correction)
      torch: torch.var(x, axis, keepdim=keepdim, correction=correction)
      jax: jax.numpy.var(x, axis, keepdims=keepdim, correction=correction)
      scipy: numpy.var(x, axis, keepdims=keepdim, correction=correction)
      mlx: {call: "mx.var(x, axis, keepdim, correction)", lacks: {correction: [1.5]}}
      array-api: xp.var(x, axis=axis, keepdims=keepdim, correction=correction)
    domain: {arguments: {axis: axis(x)}, where: length > correction}
    regions: {typical: {correction: [2, 1.5, 0]}}
    clauses:
      values: {says: The sum of squares is divided by n - correction.}
