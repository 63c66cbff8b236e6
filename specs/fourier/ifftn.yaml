op: ifftn
summary: ifft along several axes.
follows: Paddle 3.3, paddle.fft.ifftn
signature: ifftn(x, s=None, axes=None, norm='backward', name=None)
family: transform-nd
oracle: spectra:ifftn
dtypes: [complex64, complex128]
excludes:
  float32: &other-dtype Real input is made complex first, and fft is checked with it.
  float64: *other-dtype
  int8: *other-dtype
  int16: *other-dtype
  int32: *other-dtype
  int64: *other-dtype
  uint8: *other-dtype
bindings:
  paddle: paddle.fft.ifftn
  torch: torch.fft.ifftn(x, s, axes, norm)
  jax: jax.numpy.fft.ifftn(x, s, axes, norm)
  scipy: scipy.fft.ifftn(x, s, axes, norm)
regions:
  options: {like: typical, s: [[5, 9]], norm: [ortho, forward]}
