op: irfft
summary: The real signal that has this first half of a transform.
follows: Paddle 3.3, paddle.fft.irfft
signature: irfft(x, n=None, axis=-1, norm='backward', name=None)
family: transform
oracle: spectra:irfft
outputs: {out: real}
excludes:
  float32: &other-dtype Real input is made complex first, and fft is checked with it.
  float64: *other-dtype
bindings:
  paddle: paddle.fft.irfft
  torch: torch.fft.irfft(x, n, axis, norm)
  jax: jax.numpy.fft.irfft(x, n, axis, norm)
  scipy: scipy.fft.irfft(x, n, axis, norm)
regions:
  options: {like: typical, n: [9, 22], norm: [ortho, forward]}
