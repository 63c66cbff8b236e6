op: concat
summary: Tensors joined along an axis.
follows: Paddle 3.3, paddle.concat
declares: concat(x, axis=0, name=None)
signature: concat(a, b, c, axis=0)
call: concat([a, b, c], axis)
family: rearranging
oracle: arrangements:concat
tensors: [a, b, c]
shares: []
excludes:
  axis=tensor: A tensor stands for the numbers that it holds, which are checked as such.
bindings:
  paddle: paddle.concat
  torch: torch.cat
  tensorflow: tensorflow.concat
  jax: jax.numpy.concatenate
domain:
  shapes: (...), (... along j), (... along k)
  arguments: {axis: axis(a)}
  where: [rank >= 1]
regions:
  typical: {b: "pairs(normal(), normal())", c: "pairs(normal(), normal())", axis: [1, -1], shapes: [{a: [3, 4],
    b: [3, 1], c: [3, 6]}]}
  options: {like: typical, shapes: [{a: [3, 0], b: [3, 2], c: [3, 0]}]}
