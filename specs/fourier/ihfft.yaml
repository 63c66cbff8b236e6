op: ihfft
summary: The inverse of hfft.
follows: Paddle 3.3, paddle.fft.ihfft
signature: ihfft(x, n=None, axis=-1, norm='backward', name=None)
family: transform
oracle: spectra:ihfft
dtypes: [float32, float64]
bindings:
  paddle: paddle.fft.ihfft
  torch: torch.fft.ihfft(x, n, axis, norm)
  jax: jax.numpy.fft.ihfft(x, n, axis, norm)
  scipy: scipy.fft.ihfft(x, n, axis, norm)
regions:
  options: {like: typical, n: [9, 22], norm: [ortho, forward]}
