op: stft
summary: The transform of each frame of a signal.
follows: Paddle 3.3, paddle.signal.stft
signature: stft(x, n_fft, hop_length=None, win_length=None, window=None, center=True, pad_mode='reflect',
  normalized=False, onesided=None, name=None)
family: formula
oracle: spectra:stft
tensors: [x, window]
outputs: {out: complex}
excludes:
  complex64: &other-dtype Its oracle is written for real numbers.
  complex128: *other-dtype
bindings:
  paddle: paddle.signal.stft
  torch: torch.stft(x, n_fft, hop_length, win_length, window, center, pad_mode, normalized, onesided, True)
domain:
  shapes:
    - (b, t), (16) with n_fft=16
    - (t), (16) with n_fft=16
    - (b, t), (12) with n_fft=17, win_length=12
  arguments: {hop_length: [null, 3, 16], center: [true, false], pad_mode: [reflect, constant],
    normalized: [false, true], onesided: [null, false]}
  where: [b >= 1, t >= 17]
  work: 2200
regions:
  typical: {window: "uniform(0.2, 1)", n_fft: 16, shapes: [{x: [2, 67], window: [16]}]}
  special: null
