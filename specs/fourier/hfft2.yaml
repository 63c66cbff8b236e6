op: hfft2
summary: hfft along two axes.
follows: Paddle 3.3, paddle.fft.hfft2
signature: hfft2(x, s=None, axes=(-2, -1), norm='backward', name=None)
family: transform-nd
oracle: spectra:hfftn
outputs: {out: real}
excludes:
  float32: &other-dtype Real input is made complex first, and fft is checked with it.
  float64: *other-dtype
bindings:
  paddle: paddle.fft.hfft2
  torch: torch.fft.hfft2(x, s, axes, norm)
  scipy: scipy.fft.hfft2(x, s, axes, norm)
regions:
  options: {like: typical, s: [[5, 9]], norm: [ortho, forward]}
