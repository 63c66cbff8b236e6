op: tril
summary: Each matrix with zeros above a diagonal.
follows: Paddle 3.3, paddle.tril
signature: tril(x, diagonal=0, name=None)
family: rearranging
oracle: arrangements:tril
shares: []
bindings:
  paddle: paddle.tril
  torch: torch.tril(x, diagonal)
  jax: jax.numpy.tril(x, diagonal)
domain:
  shapes: (..., m, n)
  arguments: {diagonal: [0, 1, -1, 5, -300]}
regions:
  typical: {diagonal: [0, -1], shapes: [[2, 5, 7]]}
