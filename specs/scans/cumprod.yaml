op: cumprod
summary: The running product along an axis.
follows: Array API 2024.12, statistical functions, cumulative_prod
signature: cumprod(x, dim=None, name=None)
family: core
oracle: reductions:cumprod
kind: array
dtypes: [float32, float64, float16, bfloat16, complex64, complex128]
accuracy: {contract: accumulated}
tensors: [x]
bindings:
  paddle: paddle.cumprod
  torch: {call: "torch.cumprod(x, dim)", lacks: &flat {dim: [null]}}
  tensorflow: {call: "tensorflow.math.cumprod(x, dim)", lacks: *flat}
  jax: jax.numpy.cumprod(x, dim)
  scipy: numpy.cumprod(x, dim)
domain:
  shapes: (...)
  arguments: {dim: axis(x)}
  where: rank >= 1
  values: [typical, zeros]
  longest: {length: 1100}
  work: 20000
regions:
  typical: {x: "pairs(signed(log(0.9, 1 / 0.9)), uniform(-0.1, 0.1))", dim: -1, dims: &rows [{batch: 6, length: 131}]}
  wide: {x: ["signed(log(0.5, 2))", "signed(log(max**-0.05, max**0.05))"], dim: 0, shapes: [[12, 131]]}
  zeros: {x: "sprinkle(pairs(signed(log(0.9, 1 / 0.9)), uniform(-0.1, 0.1)), choice(0), 0.02)", dim: -1, dims: *rows}
  special: {x: "sprinkle(uniform(0.9, 1.1), choice(nan, inf, -inf, 0), 0.02)", dim: -1, dims: *rows}
  long: {x: "signed(log(0.99, 1 / 0.99))", dim: -1, shapes: [[16384]], dtypes: [float32]}
sources: {math: [structure, structure-gradient]}
clauses:
  structure: {dtypes: [float32, float64, float16, bfloat16, complex64]}
  structure-gradient: {dtypes: &reals [float32, float64, float16, bfloat16]}
  # A complex x / x is not exactly 1, and these would allow it no rounding where the truth is 0.
  second-derivative: {dtypes: *reals}
  forward-twice: {dtypes: *reals}
  values: {says: Each value is the product so far., source: math, regions: [typical, wide, zeros], graph_sample: 1}
  special-values:
    says: A NaN or an infinity shows from its place on.
    source: math
    regions: [special]
    dtypes: *reals
    graph_sample: 0
  gradient:
    says: "The gradient is right at a zero too, by which one cannot divide."
    source: math
    check: gradient
    regions: [typical, zeros]
    graph_sample: 1
  long-gradient:
    says: The gradient of a long line comes in time.
    source: math
    check: gradient
    regions: [long]
    graph_sample: 0
    risky: true
waivers: [{clause: dtypes, dtypes: [complex64, complex128], reason: nobody has promised complex numbers}]
parts:
  cast:
    like: option
    signature: cumprod_as(x, dim, dtype)
    oracle: reductions:cumprod_as
    outputs: {out: dtype}
    dtypes: [float32, float64]
    bindings:
      paddle: paddle.cumprod(x, dim, dtype=dtype)
      torch: torch.cumprod(x, dim, dtype=getattr(torch, dtype))
      jax: jax.numpy.cumprod(x, dim, dtype)
      scipy: numpy.cumprod(x, dim, dtype)
      array-api: xp.cumulative_prod(x, axis=dim, dtype=getattr(xp, dtype))
    regions: {typical: {dtype: [float64, float32]}}
    clauses:
      values: {says: The input is first cast to dtype., source: convention}
      long-gradient: null
      gradient: null
