op: irfft2
summary: irfft along two axes.
follows: Paddle 3.3, paddle.fft.irfft2
signature: irfft2(x, s=None, axes=(-2, -1), norm='backward', name=None)
family: transform-nd
oracle: spectra:irfftn
outputs: {out: real}
excludes:
  float32: &other-dtype Real input is made complex first, and fft is checked with it.
  float64: *other-dtype
bindings:
  paddle: paddle.fft.irfft2
  torch: torch.fft.irfft2(x, s, axes, norm)
  jax: jax.numpy.fft.irfft2(x, s, axes, norm)
  scipy: scipy.fft.irfft2(x, s, axes, norm)
regions:
  options: {like: typical, s: [[5, 9]], norm: [ortho, forward]}
