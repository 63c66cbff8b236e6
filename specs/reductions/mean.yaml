op: mean
summary: The mean along axes.
signature: mean(x, axis=None, keepdim=False, name=None)
kind: array
tensors: [x]
dtypes: [float32, float64, float16, bfloat16, complex64, complex128]
optional_dtypes: [float16, bfloat16, complex64, complex128]
oracle: reductions:mean
accuracy: {contract: accumulated}

bindings:
  paddle: paddle.mean
  torch: torch.mean(x, axis, keepdim)
  tensorflow: tensorflow.reduce_mean(x, axis, keepdim)
  jax: jax.numpy.mean(x, axis, keepdims=keepdim)
  scipy: numpy.mean(x, axis, keepdims=keepdim)

domain:
  shapes: (...)
  arguments: {axis: [null, axis(x), axes(x)], keepdim: [false, true]}
  where: length >= 1
  values: [typical, positive, special]
  work: 140000
regions:
  typical: {x: "pairs(normal(), normal())", axis: -1, dims: &rows [{batch: 12, length: 200}]}
  positive: {x: ["pairs(uniform(0, 1), uniform(0, 1))", "log(1e-3, 10)"], axis: -1, dims: *rows}
  heavy: {x: ["heavy_tailed()", "sprinkle(normal(), signed(log(20, 200)), 0.01)"], axis: -1, dims: *rows}
  offset: {x: "line_shifted(normal(), 10, 4000)", axis: -1, dims: [{batch: 12, length: 200}, {batch: 48, length: 16}]}
  constant: {x: ["by_line(signed(log(0.01, 1000)))", "nudged(by_line(log(1, 1000)))"], axis: -1, dims: *rows}
  wide: {x: "line_scaled(normal(), sqrt(sqrt(tiny)), sqrt(sqrt(max)))", axis: -1, dims: *rows}
  special: {x: ["some_lines(normal(), sprinkle(normal(), choice(nan), 0.01))",
      "some_lines(normal(), sprinkle(normal(), choice(inf, -inf), 0.005))"], axis: -1, dims: *rows}
  long: {x: ["normal()", "uniform(0, 9)"], axis: -1, dims: [{batch: 2, length: 32768}, {batch: 8, length: 4096}]}
  columns: {x: "pairs(uniform(0, 1), uniform(0, 1))", axis: 0, shapes: [[4096, 9], [6, 7, 5]]}
  millions: {x: "tiled(uniform(0, 1))", axis: -1, dims: [{batch: 1, length: 2100000}]}
  equal-millions: {x: "choice(0.02)", axis: -1, dims: [{batch: 1, length: 2100000}]}
  axes: {x: "pairs(normal(1, 1), normal())", axis: [null, [2, 0]], keepdim: [false, true], shapes: [[5, 6, 70]]}

use: [kernel]
sources: {math: [structure, structure-gradient]}
clauses:
  structure: {dtypes: [float32, float64, float16, bfloat16, complex64]}
  structure-gradient: {dtypes: &reals [float32, float64, float16, bfloat16]}
  values:
    says: It is the sum over the count, also where the sum would overflow a half type.
    source: math
    regions: [typical, positive, heavy, offset, constant, wide]
    graph_sample: 1
    graph_regions: [typical]
  long:
    says: A long sum is added in float32 or wider, along any axis.
    source: math
    regions: [long, columns, millions]
    dtypes: *reals
    graph_sample: 0
  in-parts:
    says: Millions of equal terms are added in parts, since one running sum stalls.
    source: math
    regions: [equal-millions]
    dtypes: *reals
    graph_sample: 0
    strict: true
  special-values:
    says: A NaN or an infinity shows in each result that it belongs to, and in no other.
    source: math
    regions: [special]
    dtypes: *reals
    graph_sample: 0
  axes:
    says: With axis None all axes are reduced, and with a list those in it.
    source: convention
    regions: [axes]
    graph_sample: 1
  gradient:
    says: Each term gets an equal share of the gradient of its mean.
    source: math
    regions: [typical, columns]
    graph_sample: 1
    check: gradient
    graph_regions: [typical]
waivers: [{clause: dtypes, dtypes: [complex64, complex128], reason: nobody has promised complex numbers}]
parts:
  cast:
    like: option
    signature: mean_as(x, axis, keepdim=False, dtype=None)
    oracle: reductions:mean_as
    outputs: {out: dtype}
    dtypes: [float32, float64]
    bindings:
      paddle: paddle.mean(x, axis, keepdim, dtype=dtype)
      torch: torch.mean(x, axis, keepdim, dtype=getattr(torch, dtype))
      jax: jax.numpy.mean(x, axis, dtype, keepdims=keepdim)
      scipy: numpy.mean(x, axis, dtype, keepdims=keepdim)
    regions: {typical: {dtype: [float64, float32]}}
    clauses:
      values: {says: The input is first cast to dtype., source: convention}
      gradient: null
