op: ifftshift
summary: The inverse of fftshift.
follows: Paddle 3.3, paddle.fft.ifftshift
signature: ifftshift(x, axes=None, name=None)
family: rearranging
oracle: arrangements:ifftshift
shares: []
bindings:
  paddle: paddle.fft.ifftshift
  torch: torch.fft.ifftshift(x, axes)
  jax: jax.numpy.fft.ifftshift(x, axes)
domain:
  arguments: {axes: [null, axis(x), axes(x)]}
  where: [rank >= 1]
regions:
  typical: {axes: [null, -1], shapes: [[5, 8], [6, 7]]}
