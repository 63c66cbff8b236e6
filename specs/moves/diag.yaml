op: diag
summary: The matrix that has a vector on a diagonal, or that diagonal of a matrix.
follows: Paddle 3.3, paddle.diag
signature: diag(x, offset=0, padding_value=0, name=None)
family: rearranging
oracle: arrangements:diag
bindings:
  paddle: paddle.diag
  torch: torch.diag(x, offset)
  jax: jax.numpy.diag(x, offset)
domain:
  shapes:
    - (k)
    - (m, n)
  arguments: {offset: [0, 1, -2], padding_value: [0, 3]}
  longest: {k: 130}
regions:
  typical: {offset: [0, -1], shapes: [[5], [5, 7]]}
