op: nonzero
summary: The place of each element that is not zero, one to a row.
follows: Array API 2024.12, searching functions, nonzero
signature: nonzero(x, name=None)
family: core
oracle: searching:nonzero
kind: array
tensors: [x]
outputs: {out: int64}
dtypes: [float32, float64, float16, bfloat16, complex64, complex128, int32, int64, bool]
accuracy: {contract: exact}
bindings:
  paddle: paddle.nonzero
  torch: torch.nonzero(x)
  tensorflow: tensorflow.where(x)
  jax: jax.numpy.argwhere(x)
  scipy: numpy.argwhere(x)
domain: {shapes: (...), where: rank >= 1, independent: [], values: [typical, special]}
regions:
  typical: {x: "pairs(integers(-1, 1), integers(0, 1))", shapes: &rows [[5, 131]]}
  special: {x: [special(), "mix(choice(0), anywhere())", choice(0), choice(1)], shapes: *rows}
clauses:
  values:
    says: "They come in row-major order. NaN is not zero, and -0.0 is."
    source: math
    regions: [typical, special]
    graph_sample: 0
  structure:
    source: math
    graph_sample: 0
    dtypes: [float32, float64, float16, bfloat16, complex64, int32, int64, bool]
parts:
  as_tuple:
    like: option
    signature: nonzero_by_axis(x)
    dtypes: [float32]
    bindings:
      paddle: paddle.stack(paddle.nonzero(x, True), -1)
      torch: torch.stack(torch.nonzero(x, as_tuple=True), -1)
      scipy: numpy.stack(numpy.nonzero(x), -1)
    regions: {typical: {shapes: [[5, 131], [7], [3, 1, 4]]}}
    clauses:
      values: {says: "With as_tuple it gives a vector for each axis, and these are the columns."}
      gradient: null
