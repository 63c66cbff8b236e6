op: fftfreq
summary: The frequency of each result of fft.
follows: Paddle 3.3, paddle.fft.fftfreq
signature: fftfreq(n, d=1.0, dtype=None, name=None)
family: making
oracle: ramps:fftfreq
dtypes: [float32, float64]
bindings:
  paddle: paddle.fft.fftfreq
  torch: torch.fft.fftfreq(n, d, dtype=getattr(torch, dtype))
  jax: jax.numpy.fft.fftfreq(n, d, dtype=dtype)
domain:
  arguments: {n: size(k), d: [1.0, 0.1]}
  where: [k >= 1]
regions:
  typical: {n: [8, 37], d: 0.3}
  defaults: {n: [8, 37], dtypes: [float32]}
