op: full_like
summary: A tensor of the shape of x, with one value everywhere.
follows: Paddle 3.3, paddle.full_like
signature: full_like(x, fill_value, dtype=None, name=None)
family: array-function
oracle: ramps:full_like
outputs: {out: dtype}
dtypes: [float32, float64, bfloat16, int64]
excludes:
  complex64: &other-dtype Its oracle is written for real numbers.
  complex128: *other-dtype
bindings:
  paddle: paddle.full_like
  torch: torch.full_like(x, fill_value, dtype=getattr(torch, dtype))
  jax: jax.numpy.full_like(x, fill_value, dtype)
domain:
  arguments: {fill_value: [3, -1], dtype: [null, float32, int32]}
regions:
  typical: {fill_value: [3, -2], shapes: [[5, 7]]}
  options: {like: typical, fill_value: [0.1, inf, nan], dtypes: [float32, float64, bfloat16]}
  more-options: {like: typical, fill_value: 9007199254740993, dtypes: [int64]}
