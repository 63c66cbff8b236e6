op: embedding
summary: The rows of a table that the ids name. The padding id gives zeros.
follows: Paddle 3.3, paddle.nn.functional.embedding
signature: embedding(x, weight, padding_idx=None, scale_grad_by_freq=False)
family: formula
oracle: lookups:embedding
tensors: {weight: same, x: int64}
dtypes: [float32, float64, float16, bfloat16]
excludes:
  max_norm: &renorm It rescales the table in place, and renorm has a spec of its own.
  norm_type: *renorm
  sparse: The gradient then has a layout that only an optimiser reads.
  complex64: &other-dtype Its oracle is written for real numbers.
  complex128: *other-dtype
bindings:
  paddle: paddle.nn.functional.embedding(x, weight, padding_idx, scale_grad_by_freq=scale_grad_by_freq)
  torch: torch.nn.functional.embedding(x, weight, scale_grad_by_freq=scale_grad_by_freq)
domain:
  shapes: (n, d), (...)
  arguments: {padding_idx: [null, 0, 1, -1], scale_grad_by_freq: [false, true]}
  where: [n >= 2, 0 <= x < n]
regions:
  typical: {x: ["positions(weight, 0)", "narrower(repeated_positions(weight, 0))"], shapes: [{weight: [7, 5],
    x: [3, 9]}]}
  options: {like: typical, padding_idx: [1, -1]}
clauses:
  gradient: {dtypes: [float32, float64]}
  structure-gradient: {dtypes: [float32, float64]}
  ways-gradient: {dtypes: [float32, float64]}
  out-of-range: {says: "An id outside the table is refused, whatever the options are.", source: convention,
    check: rejects, risky: true, graph_sample: 0, dtypes: [float32], calls: [{x: [7]}, {x: [-1]}, {x: [7],
    padding_idx: 1}, {x: [-1], padding_idx: 1}, {x: [4294967296]}]}
