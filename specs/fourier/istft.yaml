op: istft
summary: The signal whose frames have these transforms.
follows: Paddle 3.3, paddle.signal.istft
signature: istft(x, n_fft, hop_length=None, win_length=None, window=None, center=True, normalized=False, length=None)
family: formula
oracle: spectra:istft
tensors: {x: same, window: real}
outputs: {out: real}
dtypes: [complex64, complex128]
excludes:
  onesided: &complex A whole spectrum gives a complex signal, as ifft does.
  return_complex: *complex
  float32: &other-dtype Real input is made complex first, and fft is checked with it.
  float64: *other-dtype
bindings:
  paddle: paddle.signal.istft(x, n_fft, hop_length, win_length, window, center, normalized, length=length)
  torch: torch.istft(x, n_fft, hop_length, win_length, window, center, normalized, length=length)
domain:
  shapes:
    - (b, 9, t), (16) with n_fft=16
    - (9, t), (16) with n_fft=16
    - (b, 9, t), (17) with n_fft=17
  arguments: {hop_length: [null, 3, 8], center: [true, false], normalized: [false, true]}
  where: [b >= 1, t >= 3, window > 0]
  work: 1100
regions:
  typical: {window: "uniform(0.5, 1)", n_fft: 16, shapes: [{x: [2, 9, 11], window: [16]}]}
  special: null
  options: {like: typical, length: 30, center: [true, false], win_length: [null, 16],
    shapes: [{x: [2, 9, 11], window: [16]}, {x: [2, 9, 17], window: [16]}]}
  more-options: {like: typical, win_length: 12, shapes: [{x: [2, 9, 11], window: [12]}]}
  long: {like: typical, win_length: 12, hop_length: 3, normalized: true, length: 40, shapes: [{x: [2, 9, 17],
    window: [12]}]}
