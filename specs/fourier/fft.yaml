op: fft
summary: The discrete Fourier transform.
follows: Paddle 3.3, paddle.fft.fft
signature: fft(x, n=None, axis=-1, norm='backward', name=None)
family: transform
oracle: spectra:fft
dtypes: [complex64, complex128, float32]
excludes:
  float64: &other-dtype Real input is made complex first, and fft is checked with it.
  int8: *other-dtype
  int16: *other-dtype
  int32: *other-dtype
  int64: *other-dtype
  uint8: *other-dtype
bindings:
  paddle: paddle.fft.fft
  torch: torch.fft.fft(x, n, axis, norm)
  jax: jax.numpy.fft.fft(x, n, axis, norm)
  scipy: scipy.fft.fft(x, n, axis, norm)
regions:
  options: {like: typical, n: [9, 22], norm: [ortho, forward]}
