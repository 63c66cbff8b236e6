op: allclose
summary: Whether each x is within atol + rtol |y| of its y.
follows: Paddle 3.3, paddle.allclose
signature: allclose(x, y, rtol=1e-05, atol=1e-08, equal_nan=False, name=None)
family: array-function
oracle: rankings:allclose
tensors: [x, y]
outputs: {out: bool}
bindings:
  paddle: paddle.allclose
  jax: jax.numpy.allclose(x, y, rtol, atol, equal_nan)
domain:
  shapes: (...), (...)
  arguments: {rtol: [1e-05, 0.01], atol: [1e-08, 0.25], equal_nan: [false, true]}
  equal: [x, y]
regions:
  typical: {y: ["plus(choice(1) * x, signed(log(1e-7, 5e-6)) * x)",
    "plus(choice(1) * x, sprinkle(choice(0), choice(1e-4), 0) * x)"], shapes: [[5, 67]]}
  special: {like: typical, y: choice(1) * x, equal_nan: [false, true]}
