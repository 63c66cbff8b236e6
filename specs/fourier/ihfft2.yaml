op: ihfft2
summary: ihfft along two axes.
follows: Paddle 3.3, paddle.fft.ihfft2
signature: ihfft2(x, s=None, axes=(-2, -1), norm='backward', name=None)
family: transform-nd
oracle: spectra:ihfftn
dtypes: [float32, float64]
bindings:
  paddle: paddle.fft.ihfft2
  torch: torch.fft.ihfft2(x, s, axes, norm)
  scipy: scipy.fft.ihfft2(x, s, axes, norm)
regions:
  options: {like: typical, s: [[5, 9]], norm: [ortho, forward]}
