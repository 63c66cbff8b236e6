op: rfft
summary: The first half of the transform of real input.
follows: Paddle 3.3, paddle.fft.rfft
signature: rfft(x, n=None, axis=-1, norm='backward', name=None)
family: transform
oracle: spectra:rfft
dtypes: [float32, float64]
bindings:
  paddle: paddle.fft.rfft
  torch: torch.fft.rfft(x, n, axis, norm)
  jax: jax.numpy.fft.rfft(x, n, axis, norm)
  scipy: scipy.fft.rfft(x, n, axis, norm)
regions:
  options: {like: typical, n: [9, 22], norm: [ortho, forward]}
