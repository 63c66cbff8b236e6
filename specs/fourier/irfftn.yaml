op: irfftn
summary: irfft along several axes.
follows: Paddle 3.3, paddle.fft.irfftn
signature: irfftn(x, s=None, axes=None, norm='backward', name=None)
family: transform-nd
oracle: spectra:irfftn
outputs: {out: real}
excludes:
  float32: &other-dtype Real input is made complex first, and fft is checked with it.
  float64: *other-dtype
bindings:
  paddle: paddle.fft.irfftn
  torch: torch.fft.irfftn(x, s, axes, norm)
  jax: jax.numpy.fft.irfftn(x, s, axes, norm)
  scipy: scipy.fft.irfftn(x, s, axes, norm)
regions:
  options: {like: typical, s: [[5, 9]], norm: [ortho, forward]}
