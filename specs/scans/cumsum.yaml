op: cumsum
summary: The running sum along an axis.
signature: cumsum(x, axis=None, dtype=None, name=None)
kind: array
tensors: [x]
outputs: {out: dtype}
dtypes: [float32, float64, float16, bfloat16, complex64, complex128]
optional_dtypes: [float16, bfloat16, complex64, complex128]
oracle: reductions:cumsum
accuracy: {contract: accumulated}

bindings:
  paddle: paddle.cumsum(x, axis, dtype)
  torch: {call: "torch.cumsum(x, axis, dtype=getattr(torch, dtype))", lacks: &flat {axis: [null]}}
  tensorflow: {call: "tensorflow.cumsum(x, axis)", lacks: *flat}
  jax: jax.numpy.cumsum(x, axis, dtype=dtype)
  scipy: numpy.cumsum(x, axis, dtype=dtype)

domain:
  shapes: (...)
  arguments: {axis: [null, axis(x)]}
  where: rank >= 1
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
  long:
    x: ["normal()", "uniform(0, 1)", "choice(1)"]
    axis: -1
    dims: [{batch: 2, length: 32768}, {batch: 8, length: 4096}]
  columns: {x: "pairs(uniform(0, 1), uniform(0, 1))", axis: 0, shapes: [[4096, 9], [6, 7, 5]]}
  flattened: {x: "pairs(normal(1, 1), normal())", shapes: [[5, 6, 70]]}
  cast: {x: "uniform(0, 1)", axis: [-1, 0], dtype: [float32, float64], dims: *rows}

use: [kernel]
sources: {math: [structure, structure-gradient]}
clauses:
  structure: {dtypes: [float32, float64, float16, bfloat16, complex64]}
  structure-gradient: {dtypes: &reals [float32, float64, float16, bfloat16]}
  values:
    says: Each value is the sum so far, kept in float32 for the half types and rounded once.
    source: math
    regions: [typical, positive, heavy, offset, constant, wide]
    graph_sample: 1
    graph_regions: [typical]
  long:
    says: A long sum is added in float32 or wider, along any axis.
    source: math
    regions: [long, columns]
    dtypes: *reals
    graph_sample: 0
  special-values:
    says: A NaN or an infinity shows in each result that it belongs to, and in no other.
    source: math
    regions: [special]
    dtypes: *reals
    graph_sample: 0
  flatten:
    says: With axis None, the default, the input is flattened.
    source: convention
    regions: [flattened]
    graph_sample: 1
  cast:
    says: The input is first cast to dtype.
    source: convention
    regions: [cast]
    dtypes: *reals
    graph_sample: 0
  gradient:
    says: The gradient is the running sum of grad_out from the end.
    source: math
    regions: [typical, columns]
    graph_sample: 1
    check: gradient
    graph_regions: [typical]
waivers: [{clause: dtypes, dtypes: [complex64, complex128], reason: nobody has promised complex numbers}]
