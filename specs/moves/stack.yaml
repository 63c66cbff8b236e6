op: stack
summary: Tensors of one shape, joined along a new axis.
follows: Paddle 3.3, paddle.stack
declares: stack(x, axis=0, name=None)
signature: stack(a, b, c, axis=0)
call: stack([a, b, c], axis)
family: rearranging
oracle: arrangements:stack
tensors: [a, b, c]
shares: []
bindings:
  paddle: paddle.stack
  torch: torch.stack
  tensorflow: tensorflow.stack
  jax: jax.numpy.stack
domain:
  shapes: (...), (...), (...)
  arguments: {axis: [0, -1, 1, -2]}
  where: [rank >= 1]
regions:
  typical: {b: "pairs(normal(), normal())", c: "pairs(normal(), normal())", axis: [1, -1], shapes: [[3, 4]]}
  options: {like: typical, axis: [0, -1], shapes: [[]]}
