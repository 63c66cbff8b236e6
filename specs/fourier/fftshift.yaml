op: fftshift
summary: A spectrum with the frequency 0 moved to its middle.
follows: Paddle 3.3, paddle.fft.fftshift
signature: fftshift(x, axes=None, name=None)
family: rearranging
oracle: arrangements:fftshift
shares: []
bindings:
  paddle: paddle.fft.fftshift
  torch: torch.fft.fftshift(x, axes)
  jax: jax.numpy.fft.fftshift(x, axes)
domain:
  arguments: {axes: [null, axis(x), axes(x)]}
  where: [rank >= 1]
regions:
  typical: {axes: [null, -1], shapes: [[5, 8], [6, 7]]}
