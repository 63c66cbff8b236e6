op: prod
summary: The product along axes.
signature: prod(x, axis=None, keepdim=False, dtype=None, name=None)
kind: array
tensors: [x]
outputs: {out: dtype}
dtypes: [float32, float64, float16, bfloat16, complex64, complex128]
optional_dtypes: [float16, bfloat16, complex64, complex128]
oracle: reductions:prod
accuracy: {contract: accumulated}
readings:
  - The factors lie near 1, so that no order of multiplying them overflows or underflows.

bindings:
  paddle: paddle.prod(x, axis, keepdim, dtype)
  torch:
    call: torch.prod(x, dim=axis, keepdim=keepdim, dtype=getattr(torch, dtype))
    lacks: {axis: [null, list]}
  tensorflow: tensorflow.reduce_prod(x, axis, keepdim)
  jax: jax.numpy.prod(x, axis, dtype=dtype, keepdims=keepdim)
  scipy: numpy.prod(x, axis, dtype=dtype, keepdims=keepdim)

domain:
  shapes: (...)
  arguments: {axis: [null, axis(x), axes(x)], keepdim: [false, true]}
  values: [typical, zeros, special]
  work: 140000
regions:
  typical: {x: &near-one "pairs(signed(log(0.98, 1 / 0.98)), uniform(-0.02, 0.02))", axis: -1,
      dims: &rows [{batch: 12, length: 200}]}
  short: {x: ["pairs(normal(), normal())", "signed(log(0.1, 10))"], axis: -1, dims: &short [{batch: 24, length: 3}]}
  wide: {x: "signed(log(sqrt(sqrt(tiny)), sqrt(sqrt(max))))", axis: -1, dims: *short}
  zeros: {x: "sprinkle(pairs(signed(log(0.98, 1 / 0.98)), uniform(-0.2, 0.2)), choice(0), 0.3)", axis: -1, dims: *short}
  special: {x: "some_lines(signed(log(0.98, 1 / 0.98)), choice(nan, inf, -inf, 1, 1, 1))", axis: -1, dims: *short}
  long: {x: *near-one, axis: -1, dims: [{batch: 2, length: 32768}, {batch: 8, length: 4096}]}
  columns: {x: *near-one, axis: 0, shapes: [[4096, 9], [6, 7, 5]]}
  axes: {x: *near-one, axis: [null, [2, 0]], keepdim: [false, true], shapes: [[5, 6, 70]]}
  cast: {x: *near-one, axis: -1, keepdim: true, dtype: [float32, float64], dims: *rows}

use: [kernel]
sources: {math: [structure, structure-gradient]}
clauses:
  structure: {dtypes: [float32, float64, float16, bfloat16, complex64]}
  structure-gradient: {dtypes: &reals [float32, float64, float16, bfloat16]}
  values:
    says: It is the product, as a float32 accumulator gives it for the half types.
    source: math
    regions: [typical, short, wide, zeros]
    graph_sample: 1
    graph_regions: [typical]
  long:
    says: A long product is taken in float32 or wider, along any axis.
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
  axes:
    says: With axis None all axes are reduced, and with a list those in it.
    source: convention
    regions: [axes]
    graph_sample: 1
  cast:
    says: The input is first cast to dtype.
    source: convention
    regions: [cast]
    dtypes: *reals
    graph_sample: 0
  gradient:
    says: Each factor's slope is the product of the others, also where one is zero.
    source: math
    regions: [typical, short, zeros]
    graph_sample: 1
    check: gradient
    graph_regions: [typical]
waivers: [{clause: dtypes, dtypes: [complex64, complex128], reason: nobody has promised complex numbers}]
