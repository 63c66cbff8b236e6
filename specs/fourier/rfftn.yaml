op: rfftn
summary: rfft along several axes.
follows: Paddle 3.3, paddle.fft.rfftn
signature: rfftn(x, s=None, axes=None, norm='backward', name=None)
family: transform-nd
oracle: spectra:rfftn
dtypes: [float32, float64]
bindings:
  paddle: paddle.fft.rfftn
  torch: torch.fft.rfftn(x, s, axes, norm)
  jax: jax.numpy.fft.rfftn(x, s, axes, norm)
  scipy: scipy.fft.rfftn(x, s, axes, norm)
regions:
  options: {like: typical, s: [[5, 9]], norm: [ortho, forward]}
