op: nansum
summary: The sum along axes, in which NaN counts as 0.
follows: Paddle 3.3, paddle.nansum
signature: nansum(x, axis=None, dtype=None, keepdim=False, name=None)
family: formula
oracle: contractions:nansum
outputs: {out: dtype}
excludes:
  complex64: &other-dtype Its oracle is written for real numbers.
  complex128: *other-dtype
bindings:
  paddle: paddle.nansum
  torch: torch.nansum(x, dim=axis, keepdim=keepdim, dtype=getattr(torch, dtype))
  jax: jax.numpy.nansum(x, axis, dtype, keepdims=keepdim)
domain:
  arguments: {axis: [null, axis(x), axes(x)], keepdim: [false, true]}
regions:
  typical: {x: "sprinkle(normal(), choice(nan))", axis: [-1, null], shapes: [[5, 67]]}
  options: {like: typical, dtype: float64}
