op: sort
summary: The values of each line in order.
follows: Array API 2024.12, sorting functions, sort
signature: sort(x, axis=-1, descending=False, stable=False, name=None)
family: sorting
oracle: searching:sort
bindings:
  paddle: paddle.sort
  torch: torch.clone(torch.sort(x, dim=axis, descending=descending, stable=stable)[0])
  tensorflow: tensorflow.sort(x, axis)
  jax: jax.numpy.sort(x, axis, descending=descending, stable=stable)
  scipy: numpy.sort(x, axis, stable=stable)
clauses:
  gradient:
    says: Each gradient goes back to where its value came from.
    source: math
    check: gradient
    regions: [typical, ties]
    graph_sample: 1
  structure-gradient: {source: math}
