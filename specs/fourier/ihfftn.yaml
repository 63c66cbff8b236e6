op: ihfftn
summary: ihfft along several axes.
follows: Paddle 3.3, paddle.fft.ihfftn
signature: ihfftn(x, s=None, axes=None, norm='backward', name=None)
family: transform-nd
oracle: spectra:ihfftn
dtypes: [float32, float64]
bindings:
  paddle: paddle.fft.ihfftn
  torch: torch.fft.ihfftn(x, s, axes, norm)
  scipy: scipy.fft.ihfftn(x, s, axes, norm)
regions:
  options: {like: typical, s: [[5, 9]], norm: [ortho, forward]}
