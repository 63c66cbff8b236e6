op: scatter_add
summary: A copy of x with each element of src added at its own index along an axis.
follows: Paddle 3.3, paddle.scatter_add
signature: scatter_add(x, dim, index, src)
family: formula
oracle: lookups:scatter_add
tensors: {x: same, index: int64, src: same}
bindings:
  paddle: paddle.scatter_add
  torch: torch.scatter_add(x, dim, index, src)
domain:
  shapes: (...), (... along k), (... along k)
  arguments: {dim: axis(x)}
  where: [rank >= 1, length >= 1, 0 <= index < length]
regions:
  typical: {src: normal(), index: "positions(x, dim)", dim: -1, shapes: [{x: [5, 7], index: [5, 9], src: [5, 9]}]}
waivers:
  - {clause: meaningless-calls, reason: "index may cover only a corner of x, which the domain cannot say"}
