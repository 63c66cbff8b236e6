op: rfftfreq
summary: The frequency of each result of rfft.
follows: Paddle 3.3, paddle.fft.rfftfreq
signature: rfftfreq(n, d=1.0, dtype=None, name=None)
family: making
oracle: ramps:rfftfreq
dtypes: [float32, float64]
bindings:
  paddle: paddle.fft.rfftfreq
  torch: torch.fft.rfftfreq(n, d, dtype=getattr(torch, dtype))
  jax: jax.numpy.fft.rfftfreq(n, d, dtype=dtype)
domain:
  arguments: {n: size(k), d: [1.0, 0.1]}
  where: [k >= 1]
regions:
  typical: {n: [8, 37, 1], d: 0.3}
  defaults: {n: [8, 37], dtypes: [float32]}
