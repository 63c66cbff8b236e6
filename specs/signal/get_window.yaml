op: get_window
summary: The Bartlett, Kaiser or Nuttall window of a given length.
rfc: 20240918_api_design_bartlett_kaiser_nuttall.md
signature: get_window(window, win_length, fftbins=True, dtype='float64')
family: proposal
oracle: signals:get_window
kind: array
tensors: []
outputs: {out: dtype}
dtypes: {cpu: [float64, float32], cuda: [float64, float32, float16, bfloat16]}
accuracy: {contract: scaled}
readings:
  - The RFC adds the private functions _bartlett, _kaiser and _nuttall,
      which users reach through get_window. Their sym is not fftbins, and their M is win_length.
  - The RFC's title names ParameterDict by mistake, where get_window is meant.
  - get_window has no default for Kaiser's beta, which comes in a tuple with the name.
  - The RFC lists the half dtypes among its tests. Paddle has their kernels only on CUDA.
bindings:
  paddle: paddle.audio.functional.get_window
  scipy: scipy.signal.get_window(window, win_length, fftbins).astype(dtype)
domain:
  shapes: none
  arguments:
    win_length: size(n)
    window: [bartlett, nuttall, {tuple: [kaiser, 8.0]}, {tuple: [kaiser, 0.3]}]
    fftbins: [false]
  where: n >= 0
  independent: []
  longest: {n: 1025}
regions:
  typical: &all
    window: [nuttall, bartlett, {tuple: [kaiser, 12.0]}]
    win_length: [9, 16]
    fftbins: [true, false]
    dtype: same
  short: {<<: *all, win_length: [1, 2, 3]}
  long: {<<: *all, win_length: 4099, fftbins: false}
  betas:
    <<: *all
    window: [{tuple: [kaiser, 0.0]}, {tuple: [kaiser, 1e-4]}, {tuple: [kaiser, 5]}, {tuple: [kaiser, 8.6]},
        {tuple: [kaiser, 40.0]}]
  steep: {<<: *all, window: {tuple: [kaiser, 100.0]}}
  defaults: {window: [nuttall, bartlett], win_length: 8, dtypes: [float64]}
use: [class]
sources: {测试和验收的考量: [graph, illegal-arguments]}
clauses:
  signature: {says: "get_window keeps its names, order and defaults."}
  output: {says: "It has win_length points, of the dtype asked for."}
  values:
    says: "It is the window's formula, sampled evenly over one period, or from end to end unless fftbins."
    source: math
    regions: [typical, short, long, betas, defaults]
    graph_regions: [typical]
    graph_sample: 6
  steep:
    says: "So it is for a beta whose I0 overflows, though the window does not."
    source: math
    regions: [steep]
    graph_sample: 0
  illegal-arguments:
    says: "A length that is negative or not whole, and an unknown window, are refused."
    check: rejects
    calls: [{win_length: -1}, {win_length: 2.5}, {window: other}]
    graph_sample: 0
