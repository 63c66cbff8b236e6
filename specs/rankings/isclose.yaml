op: isclose
summary: Whether x is within atol + rtol |y| of y.
follows: Paddle 3.3, paddle.isclose
signature: isclose(x, y, rtol=1e-05, atol=1e-08, equal_nan=False, name=None)
family: array-function
oracle: rankings:isclose
tensors: [x, y]
outputs: {out: bool}
excludes:
  complex64: &other-dtype Its oracle is written for real numbers.
  complex128: *other-dtype
bindings:
  paddle: paddle.isclose
  torch: torch.isclose(x, y, rtol, atol, equal_nan)
  jax: jax.numpy.isclose(x, y, rtol, atol, equal_nan)
  scipy: numpy.isclose(x, y, rtol, atol, equal_nan)
domain:
  shapes: (...), (...)
  arguments: {rtol: [1e-05, 0.5, 0.0], atol: [1e-08, 0.25], equal_nan: [false, true]}
  equal: [x, y]
regions:
  typical: {y: "plus(choice(1) * x, signed(log(1e-7, 3)) * x)", shapes: [[5, 67]]}
  special: {like: typical, x: special(), y: "crossed(x, special())", equal_nan: [false, true]}
