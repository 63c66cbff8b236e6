op: max
summary: The greatest value along axes.
follows: Array API 2024.12, statistical functions, max
signature: max(x, axis=None, keepdim=False, name=None)
family: extreme
oracle: searching:max
bindings:
  paddle: paddle.max
  torch: torch.amax(x, dim=axis, keepdim=keepdim)
  tensorflow: tensorflow.reduce_max(x, axis, keepdim)
  jax: jax.numpy.max(x, axis, keepdims=keepdim)
  scipy: numpy.max(x, axis, keepdims=keepdim)
domain:
  shapes: (...)
  arguments: {axis: [null, axis(x), axes(x)], keepdim: [false, true]}
  where: length >= 1
  values: [typical, negative, ties]
clauses:
  gradient:
    says: "The extreme gets the gradient, and ties may share it."
    source: math
    check: gradient
    regions: [typical, ties]
    graph_sample: 1
    accuracy: {contract: ulp}
  structure-gradient: {source: math, accuracy: {contract: ulp}}
