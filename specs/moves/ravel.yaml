op: ravel
summary: All elements in one line.
follows: Paddle 3.3, paddle.ravel
signature: ravel(x)
family: rearranging
oracle: arrangements:ravel
bindings:
  paddle: paddle.ravel
  torch: torch.ravel(x)
  jax: jax.numpy.ravel(x)
regions:
  typical: {shapes: [[5, 7]]}
