op: triu
summary: Each matrix with zeros below a diagonal.
follows: Paddle 3.3, paddle.triu
signature: triu(x, diagonal=0, name=None)
family: rearranging
oracle: arrangements:triu
shares: []
bindings:
  paddle: paddle.triu
  torch: torch.triu(x, diagonal)
  jax: jax.numpy.triu(x, diagonal)
domain:
  shapes: (..., m, n)
  arguments: {diagonal: [0, 1, -1, 300, -5]}
regions:
  typical: {diagonal: [0, 1], shapes: [[2, 5, 7]]}
