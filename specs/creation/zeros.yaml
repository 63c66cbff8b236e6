op: zeros
summary: A tensor of zeros.
follows: Paddle 3.3, paddle.zeros
signature: zeros(shape, dtype=None, name=None)
family: making
oracle: ramps:zeros
excludes:
  shape=tensor: A tensor stands for the numbers that it holds, which are checked as such.
  shape=number: It is a short form of what is checked.
bindings:
  paddle: paddle.zeros
  torch: torch.zeros(shape, dtype=getattr(torch, dtype))
  tensorflow: tensorflow.zeros(shape, dtype)
  jax: jax.numpy.zeros(shape, dtype)
domain:
  arguments: {shape: [[], [0], [3, 1, 5], [67], [16, 31], [33], [2, 1025], [70001], [2, 1, 2, 3]]}
regions:
  typical: {shape: [[5, 7]]}
  defaults: {shape: [[5, 7]], dtypes: [float32]}
