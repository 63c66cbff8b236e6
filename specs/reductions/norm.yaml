op: norm
summary: The p-norm of the vectors along an axis.
signature: norm(x, p=None, axis=None, keepdim=False, name=None)
kind: array
tensors: [x]
outputs: {out: real}
dtypes: [float32, float64, float16, bfloat16, complex64, complex128]
optional_dtypes: [float16, bfloat16, complex64, complex128]
oracle: reductions:norm
accuracy: {contract: accumulated}
readings:
  - Two axes ask for the norm of a matrix. Only Frobenius's is checked, which is the default.
  - Few kernels scale the squares, so their overflow in the accumulator gates only under --strict.

bindings:
  paddle: paddle.linalg.norm(x, p, axis, keepdim)
  torch: {call: "torch.linalg.vector_norm(x, ord=p, dim=axis, keepdim=keepdim)", lacks: &named {p: [fro]}}
  tensorflow: {call: "tensorflow.norm(x, ord=p, axis=axis, keepdims=keepdim)", lacks: *named}
  jax: {call: "jax.numpy.linalg.vector_norm(x, ord=p, axis=axis, keepdims=keepdim)", lacks: *named}
  scipy: {call: "numpy.linalg.vector_norm(x, ord=p, axis=axis, keepdims=keepdim)", lacks: *named}

domain:
  shapes: (...)
  arguments: {axis: [null, axis(x)], keepdim: [false, true], p: [2, 1, .inf, 3]}
  where: length >= 1
  values: [typical, heavy, with-nan]
  work: 140000
regions:
  typical: {x: "pairs(normal(), normal())", axis: -1, dims: &rows [{batch: 12, length: 200}]}
  heavy: {x: ["heavy_tailed()", "sprinkle(normal(), signed(log(20, 200)), 0.01)"], axis: -1, dims: *rows}
  offset: {x: "line_shifted(normal(), 10, 4000)", axis: -1, dims: [{batch: 12, length: 200}, {batch: 48, length: 16}]}
  constant: {x: ["by_line(signed(log(0.01, 1000)))", "nudged(by_line(log(1, 1000)))"], axis: -1, dims: *rows}
  wide: {x: "line_scaled(normal(), sqrt(sqrt(tiny)), sqrt(sqrt(max)))", axis: -1, dims: *rows}
  with-nan: {x: "some_lines(normal(), sprinkle(normal(), choice(nan), 0.01))", axis: -1, dims: *rows}
  infinite: {x: "some_lines(normal(), sprinkle(normal(), choice(inf, -inf), 0.01))", axis: -1, dims: *rows}
  huge: {x: "line_scaled(normal(), sqrt(max), max / 64)", axis: -1, dims: *rows}
  long: {x: ["normal()", "uniform(0, 1)"], axis: -1, dims: [{batch: 2, length: 32768}, {batch: 8, length: 4096}]}
  orders: {x: "pairs(heavy_tailed(), normal())", p: [1, .inf, 3], axis: -1, dims: *rows}
  columns: {x: "pairs(uniform(0, 1), uniform(0, 1))", axis: 0, shapes: [[4096, 9], [6, 7, 5]]}
  millions: {x: "tiled(normal())", axis: -1, dims: [{batch: 1, length: 2100000}]}
  flattened: {x: "pairs(normal(), normal())", keepdim: [false, true], shapes: [[5, 6, 70]]}
  one-listed: {x: "pairs(normal(), normal())", axis: [[-2]], p: [null, 1], shapes: [[5, 6, 70]]}
  matrices: {x: "pairs(normal(), normal())", axis: [[0, 2]], p: [null, fro], shapes: [[5, 6, 70]]}

use: [kernel]
sources: {math: [structure, structure-gradient]}
clauses:
  structure: {dtypes: [float32, float64, float16, bfloat16, complex64]}
  structure-gradient: {dtypes: &reals [float32, float64, float16, bfloat16]}
  values:
    says: It is the p-th root of the sum of |x|^p, also where a power overflows a half type.
    source: math
    regions: [typical, heavy, offset, constant, wide, orders]
    graph_sample: 1
    graph_regions: [typical]
  long:
    says: A long sum is added in float32 or wider, along any axis.
    source: math
    regions: [long, columns, millions]
    dtypes: *reals
    graph_sample: 0
  special-values:
    says: A NaN or an infinity shows in each result that it belongs to, and in no other.
    source: math
    regions: [with-nan, infinite]
    dtypes: *reals
    graph_sample: 0
  no-overflow:
    says: A norm that is in range is finite.
    source: math
    regions: [huge]
    dtypes: *reals
    graph_sample: 0
    strict: true
  flatten:
    says: With axis None, the default, the input is one vector.
    source: convention
    regions: [flattened]
    graph_sample: 1
  listed-axes:
    says: A list of one axis is that axis, and two give the root of the sum of each matrix's squares.
    source: convention
    regions: [one-listed, matrices]
    graph_sample: 0
  gradient:
    says: The gradient is sign(x) (|x| / norm)^(p - 1).
    source: math
    regions: [typical, orders, columns]
    graph_sample: 1
    check: gradient
    graph_regions: [typical]
waivers: [{clause: dtypes, dtypes: [complex64, complex128], reason: nobody has promised complex numbers}]
parts:
  cast:
    like: option
    signature: norm_as(x, dtype, p=None, axis=None, keepdim=False)
    oracle: reductions:norm_as
    outputs: {out: dtype}
    dtypes: [float32, float64]
    bindings:
      paddle: paddle.linalg.norm(x, p, axis, keepdim, dtype=dtype)
      torch: torch.linalg.vector_norm(x, ord=p, dim=axis, keepdim=keepdim, dtype=getattr(torch, dtype))
    regions: {typical: {dtype: float64, p: [2, 3]}}
    clauses:
      values: {says: The input is first cast to dtype., source: convention}
      listed-axes: null
      gradient: null
