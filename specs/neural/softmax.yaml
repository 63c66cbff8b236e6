op: softmax
summary: Exponentials along an axis, scaled to a sum of 1.
signature: softmax(x, axis=-1, dtype=None, name=None)
kind: array
tensors: [x]
outputs: {out: dtype}
dtypes: [float32, float64, float16, bfloat16]
optional_dtypes: [float16, bfloat16]
oracle: softmaxes:softmax
accuracy: {contract: accumulated}
readings:
  - Nothing is promised of a line that holds +inf, or nothing but -inf.
  - Along another axis than the last, kernels park the exponentials in the output, so a half type is
    rounded twice there.

bindings:
  paddle: paddle.nn.functional.softmax(x, axis, dtype)
  torch: torch.softmax(x, axis, dtype=getattr(torch, dtype))
  tensorflow: tensorflow.nn.softmax(x, axis)
  jax: jax.nn.softmax(x, axis)
  scipy: scipy.special.softmax(x, axis)

domain:
  shapes: (...)
  arguments: {axis: axis(x)}
  where: [rank >= 1, length >= 1]
  values: [typical, spread, shifted, masked]
  work: 140000
regions:
  typical: {x: "normal()", axis: -1, dims: &rows [{batch: 12, length: 200}]}
  heavy: {x: ["heavy_tailed()", "sprinkle(normal(), signed(log(20, 200)), 0.01)"], axis: -1, dims: *rows}
  spread: {x: ["line_scaled(normal(), 3, 100)", "uniform(-200, 0)"], axis: -1, dims: *rows}
  shifted: {x: ["line_shifted(normal(), 10, 4000)", "line_shifted(normal(), -4000, -10)"], axis: -1, dims: *rows}
  constant: {x: ["by_line(signed(log(0.01, 1000)))", "nudged(by_line(log(1, 1000)))"], axis: -1, dims: *rows}
  extreme: {x: ["line_scaled(normal(), 1e3, max / 16)", "line_scaled(normal(), tiny, 1e-3)"], axis: -1, dims: *rows}
  masked: {x: ["masked(normal(), -inf)", "masked(normal(), -max)", "masked(normal(), -1e4)"], axis: -1, dims: *rows}
  with-nan: {x: "some_lines(normal(), sprinkle(normal(), choice(nan), 0.01))", axis: -1, dims: *rows}
  long: {x: ["normal(0, 3)", "uniform(-30, 0)"], axis: -1, dims: [{batch: 2, length: 32768}, {batch: 8, length: 4096}]}
  columns: {x: "normal(0, 3)", axis: 0, shapes: [[4096, 9], [6, 7, 5]]}
  cast: {x: "uniform(0, 1)", axis: [-1, 0], dtype: [float32, float64], dims: *rows}

use: [kernel]
sources: {math: [structure, structure-gradient]}
clauses:
  values:
    says: It is exp(x) over its sum, however spread or shifted x is.
    source: math
    regions: [typical, heavy, spread, shifted, constant, extreme]
    graph_sample: 1
    graph_regions: [typical]
  masked:
    says: A logit of -inf, or a very low one, takes no share wherever it stands.
    source: math
    regions: [masked]
    graph_sample: 0
  long:
    says: A long sum is added in float32 or wider, along any axis.
    source: math
    regions: [long, columns]
    graph_sample: 0
  nan:
    says: A NaN spoils its own line, and no other.
    source: math
    regions: [with-nan]
    graph_sample: 0
  cast:
    says: The input is first cast to dtype.
    source: convention
    regions: [cast]
    graph_sample: 0
  gradient:
    says: The gradient is y (g - sum(g y)).
    source: math
    regions: [typical, spread, shifted, masked, long]
    graph_sample: 1
    check: gradient
    graph_regions: [typical]
