op: diagflat
summary: The matrix that has all elements on a diagonal.
follows: Paddle 3.3, paddle.diagflat
signature: diagflat(x, offset=0, name=None)
family: rearranging
oracle: arrangements:diagflat
shares: []
bindings:
  paddle: paddle.diagflat
  torch: torch.diagflat(x, offset)
  jax: jax.numpy.diagflat(x, offset)
domain:
  arguments: {offset: [0, 1, -2]}
  work: 130
regions:
  typical: {offset: [0, -1], shapes: [[2, 3]]}
  options: {like: typical, offset: 1, shapes: [[17, 18]]}
  more-options: {like: typical, offset: -2, shapes: [[33, 32]], dtypes: [float32]}
