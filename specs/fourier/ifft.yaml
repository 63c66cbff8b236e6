op: ifft
summary: The inverse of fft.
follows: Paddle 3.3, paddle.fft.ifft
signature: ifft(x, n=None, axis=-1, norm='backward', name=None)
family: transform
oracle: spectra:ifft
dtypes: [complex64, complex128, float32]
excludes:
  float64: &other-dtype Real input is made complex first, and fft is checked with it.
  int8: *other-dtype
  int16: *other-dtype
  int32: *other-dtype
  int64: *other-dtype
  uint8: *other-dtype
bindings:
  paddle: paddle.fft.ifft
  torch: torch.fft.ifft(x, n, axis, norm)
  jax: jax.numpy.fft.ifft(x, n, axis, norm)
  scipy: scipy.fft.ifft(x, n, axis, norm)
regions:
  options: {like: typical, n: [9, 22], norm: [ortho, forward]}
