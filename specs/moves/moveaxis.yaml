op: moveaxis
summary: x with some axes in other places.
follows: Paddle 3.3, paddle.moveaxis
signature: moveaxis(x, source, destination, name=None)
family: rearranging
oracle: arrangements:moveaxis
bindings:
  paddle: paddle.moveaxis
  torch: torch.moveaxis(x, source, destination)
  jax: jax.numpy.moveaxis(x, source, destination)
domain:
  shapes:
    - (...) with source=0, destination=-1
    - (..., m, n) with source=-1, destination=0
    - (..., m, n, k) with source=[0, -1], destination=[2, 1]
  where: [rank >= 1]
regions:
  typical: {source: 0, destination: -1, shapes: [[3, 4, 5]]}
