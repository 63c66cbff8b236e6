op: fft2
summary: fft along two axes.
follows: Paddle 3.3, paddle.fft.fft2
signature: fft2(x, s=None, axes=(-2, -1), norm='backward', name=None)
family: transform-nd
oracle: spectra:fftn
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
  paddle: paddle.fft.fft2
  torch: torch.fft.fft2(x, s, axes, norm)
  jax: jax.numpy.fft.fft2(x, s, axes, norm)
  scipy: scipy.fft.fft2(x, s, axes, norm)
regions:
  options: {like: typical, s: [[5, 9]], norm: [ortho, forward]}
