op: matrix_transpose
summary: Each matrix of a batch, transposed.
follows: Paddle 3.3, paddle.matrix_transpose
signature: matrix_transpose(x, name=None)
family: rearranging
oracle: arrangements:matrix_transpose
bindings:
  paddle: paddle.matrix_transpose
  torch: x.mT.clone()
  tensorflow: tensorflow.linalg.matrix_transpose(x)
  jax: jax.numpy.matrix_transpose(x)
domain:
  shapes: (..., m, n)
regions:
  typical: {shapes: [[2, 5, 7]]}
