op: hfftn
summary: hfft along several axes.
follows: Paddle 3.3, paddle.fft.hfftn
signature: hfftn(x, s=None, axes=None, norm='backward', name=None)
family: transform-nd
oracle: spectra:hfftn
outputs: {out: real}
excludes:
  float32: &other-dtype Real input is made complex first, and fft is checked with it.
  float64: *other-dtype
bindings:
  paddle: paddle.fft.hfftn
  torch: torch.fft.hfftn(x, s, axes, norm)
  scipy: scipy.fft.hfftn(x, s, axes, norm)
regions:
  options: {like: typical, s: [[5, 9]], norm: [ortho, forward]}
