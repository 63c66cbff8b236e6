op: resample
summary: A signal at another sampling rate, by interpolation with a windowed sinc.
rfc: 20260205_api_design_for_resample.md
signature: resample(waveform, orig_freq, new_freq, lowpass_filter_width=6, rolloff=0.99,
  resampling_method='sinc_interp_hann', beta=None, name=None)
family: proposal
oracle: signals:resample
kind: array
tensors: [waveform]
dtypes: [float32, float64]
accuracy: {contract: scaled}
readings:
  - The RFC gives no formula, and promises the results of torchaudio. So the signal is 0 beyond its ends,
      the length is rounded up, equal rates change nothing, and Kaiser's beta is 14.769656459379492 unless it is given.
  - The RFC promises no backward pass.
bindings:
  paddle: {note: never shipped}
  torch: {note: "it is in torchaudio, a package of its own"}
domain:
  shapes: (..., time)
  arguments:
    orig_freq: [8000, 24000]
    new_freq: [12000, 16000]
    lowpass_filter_width: [2, 7]
    rolloff: [0.5]
    resampling_method: [sinc_interp_kaiser]
    beta: [5.0]
  where: [time >= 1, orig_freq >= 1, new_freq >= 1, lowpass_filter_width >= 1, 0 < rolloff <= 1]
  longest: {time: 129}
  work: 300
regions:
  typical: &sound {waveform: normal(), orig_freq: 3, new_freq: 2, dims: [{batch: 2, time: 20}]}
  rates: {<<: *sound, orig_freq: [8000, 44100, 48000], new_freq: [8000, 16000, 22050], dims: [{time: 67}]}
  filters:
    <<: *sound
    resampling_method: [sinc_interp_hann, sinc_interp_kaiser]
    lowpass_filter_width: [1, 16]
    rolloff: [0.8, 1.0]
    beta: [null, 3.0]
  scaled:
    <<: *sound
    waveform: ["line_scaled(normal(), 1e-20, 1e20)", "sprinkle(choice(0), normal())"]
    dims: [{batch: 17, time: 20}]
  bad-member:
    <<: *sound
    waveform: ["sprinkle(normal(), choice(nan), 0)", "sprinkle(normal(), choice(inf), 0)"]
    dims: [{batch: 4, time: 20}]
  long: {<<: *sound, orig_freq: 44100, new_freq: 16000, dims: [{time: 4099}]}
  few: {<<: *sound, dims: [{time: 7}]}
use: [common]
sources: {命名与参数设计: [signature], API 实现方案: [values], 测试和验收的考量: [dtypes, graph, illegal-arguments]}
clauses:
  values:
    says: Each new sample is the sum of the old ones under a windowed sinc that cuts off below both Nyquist frequencies.
    regions: [typical, rates, filters, scaled, bad-member, long]
    graph_regions: [typical]
    graph_sample: 1
  gradient:
    says: "A gradient, if there is one, is the derivative."
    source: math
    check: gradient
    optional: true
    regions: [few]
    graph_sample: 0
  illegal-arguments:
    says: A rate that is not a whole number from 1 on, a signal of integers, and an unknown method are refused.
    check: rejects
    calls:
      - {orig_freq: 0}
      - {new_freq: -1}
      - {orig_freq: 2.5}
      - {waveform: {shape: [8], dtype: int32}}
      - {resampling_method: other}
    graph_sample: 0
