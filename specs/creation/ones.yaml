op: ones
summary: A tensor of ones.
follows: Paddle 3.3, paddle.ones
signature: ones(shape, dtype=None, name=None)
family: making
oracle: ramps:ones
excludes:
  shape=tensor: A tensor stands for the numbers that it holds, which are checked as such.
bindings:
  paddle: paddle.ones
  torch: torch.ones(shape, dtype=getattr(torch, dtype))
  tensorflow: tensorflow.ones(shape, dtype)
  jax: jax.numpy.ones(shape, dtype)
domain:
  arguments: {shape: [[], [0], [3, 1, 5], [67], [16, 31], [33], [2, 1025], [70001], [2, 1, 2, 3]]}
regions:
  typical: {shape: [[5, 7]]}
  defaults: {shape: [[5, 7]], dtypes: [float32]}
