op: rfft2
summary: rfft along two axes.
follows: Paddle 3.3, paddle.fft.rfft2
signature: rfft2(x, s=None, axes=(-2, -1), norm='backward', name=None)
family: transform-nd
oracle: spectra:rfftn
dtypes: [float32, float64]
bindings:
  paddle: paddle.fft.rfft2
  torch: torch.fft.rfft2(x, s, axes, norm)
  jax: jax.numpy.fft.rfft2(x, s, axes, norm)
  scipy: scipy.fft.rfft2(x, s, axes, norm)
regions:
  options: {like: typical, s: [[5, 9]], norm: [ortho, forward]}
