op: full
summary: A tensor with one value everywhere.
follows: Paddle 3.3, paddle.full
signature: full(shape, fill_value, dtype=None, name=None)
family: making
oracle: ramps:full
excludes:
  shape=tensor: &held A tensor stands for the numbers that it holds, which are checked as such.
  fill_value=tensor: *held
bindings:
  paddle: paddle.full
  torch: torch.full(shape, fill_value, dtype=getattr(torch, dtype))
  jax: jax.numpy.full(shape, fill_value, dtype)
domain:
  arguments: {shape: [[], [0], [3, 1, 5], [67], [16, 31], [33], [2, 1025], [70001], [2, 1, 2, 3]],
    fill_value: [3, -1, 0]}
regions:
  typical: {shape: [[5, 7]], fill_value: [3, -2]}
  options: {like: typical, fill_value: [0.1, -1e-7, inf, nan], dtypes: [float32, float64, float16, bfloat16]}
  more-options: {like: typical, fill_value: 9007199254740993, dtypes: [int64]}
  defaults: {shape: [[5, 7]], fill_value: 0.5, dtypes: [float32]}
