op: min
summary: The least value along axes.
follows: Array API 2024.12, statistical functions, min
signature: min(x, axis=None, keepdim=False, name=None)
family: extreme
oracle: searching:min
bindings:
  paddle: paddle.min
  torch: torch.amin(x, dim=axis, keepdim=keepdim)
  tensorflow: tensorflow.reduce_min(x, axis, keepdim)
  jax: jax.numpy.min(x, axis, keepdims=keepdim)
  scipy: numpy.min(x, axis, keepdims=keepdim)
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
