op: hfft
summary: The real transform of a signal whose first half this is.
follows: Paddle 3.3, paddle.fft.hfft
signature: hfft(x, n=None, axis=-1, norm='backward', name=None)
family: transform
oracle: spectra:hfft
outputs: {out: real}
excludes:
  float32: &other-dtype Real input is made complex first, and fft is checked with it.
  float64: *other-dtype
bindings:
  paddle: paddle.fft.hfft
  torch: torch.fft.hfft(x, n, axis, norm)
  jax: jax.numpy.fft.hfft(x, n, axis, norm)
  scipy: scipy.fft.hfft(x, n, axis, norm)
regions:
  options: {like: typical, n: [9, 22], norm: [ortho, forward]}
