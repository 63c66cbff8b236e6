op: logsumexp
summary: The logarithm of the sum of exponentials along axes.
signature: logsumexp(x, axis=None, keepdim=False, name=None)
kind: array
tensors: [x]
dtypes: [float32, float64, float16, bfloat16]
optional_dtypes: [float16, bfloat16]
oracle: softmaxes:logsumexp
accuracy: {contract: accumulated}

bindings:
  paddle: paddle.logsumexp
  torch:
    call: torch.logsumexp(x, dim=axis, keepdim=keepdim)
    lacks: {axis: [null]}
  tensorflow: tensorflow.reduce_logsumexp(x, axis, keepdim)
  jax: jax.nn.logsumexp(x, axis, keepdims=keepdim)
  scipy: scipy.special.logsumexp(x, axis, keepdims=keepdim)

domain:
  shapes: (...)
  arguments: {axis: [null, axis(x), axes(x)], keepdim: [false, true]}
  where: length >= 1
  values: [typical, spread, masked, special]
  work: 140000
regions:
  typical: {x: "normal()", axis: -1, dims: &rows [{batch: 12, length: 200}]}
  heavy: {x: ["heavy_tailed()", "sprinkle(normal(), signed(log(20, 200)), 0.01)"], axis: -1, dims: *rows}
  spread: {x: ["line_scaled(normal(), 3, 100)", "uniform(-200, 0)"], axis: -1, dims: *rows}
  shifted: {x: ["line_shifted(normal(), 10, 4000)", "line_shifted(normal(), -4000, -10)"], axis: -1, dims: *rows}
  constant: {x: ["by_line(signed(log(0.01, 1000)))", "nudged(by_line(log(1, 1000)))"], axis: -1, dims: *rows}
  extreme: {x: ["line_scaled(normal(), 1e3, max / 16)", "line_scaled(normal(), tiny, 1e-3)"], axis: -1, dims: *rows}
  masked: {x: ["masked(normal(), -inf)", "masked(normal(), -max)", "masked(normal(), -1e4)"], axis: -1, dims: *rows}
  special: {x: ["some_lines(normal(), sprinkle(normal(), choice(nan), 0.01))",
      "some_lines(normal(), sprinkle(normal(), choice(inf, -inf), 0.005))"], axis: -1, dims: *rows}
  long: {x: ["normal()", "uniform(-30, 0)"], axis: -1, dims: [{batch: 2, length: 32768}, {batch: 8, length: 4096}]}
  all-masked: {x: "some_lines(normal(), choice(-inf))", axis: -1, dims: *rows}
  columns: {x: "uniform(0, 1)", axis: 0, shapes: [[4096, 9], [6, 7, 5]]}
  millions: {x: "tiled(normal())", axis: -1, dims: [{batch: 1, length: 2100000}]}
  axes: {x: "normal(1, 1)", axis: [null, [2, 0]], keepdim: [false, true], shapes: [[5, 6, 70]]}

use: [kernel]
sources: {math: [structure, structure-gradient]}
clauses:
  values:
    says: It is log(sum(exp(x))), also where exp(x) overflows or underflows.
    source: math
    regions: [typical, heavy, spread, shifted, constant, extreme]
    graph_sample: 1
    graph_regions: [typical]
  masked:
    says: "-inf adds nothing, and a line of nothing else gives -inf."
    source: math
    regions: [masked, all-masked]
    graph_sample: 0
  long:
    says: A long sum is added in float32 or wider, along any axis.
    source: math
    regions: [long, columns, millions]
    graph_sample: 0
  special-values:
    says: A NaN or an infinity shows in each result that it belongs to, and in no other.
    source: math
    regions: [special]
    graph_sample: 0
  axes:
    says: With axis None all axes are reduced, and with a list those in it.
    source: convention
    regions: [axes]
    graph_sample: 1
  gradient:
    says: The gradient is shared in proportion to softmax.
    source: math
    regions: [typical, spread, masked, columns]
    graph_sample: 1
    check: gradient
    graph_regions: [typical]
