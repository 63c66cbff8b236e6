op: cummin
summary: The running minimum along an axis, and where each was found.
rfc: 20230302_api_design_for_cummin.md
signature: cummin(x, axis=None, dtype='int64', name=None)
kind: array
tensors: [x]
outputs: {values: same, indices: dtype}
dtypes: [float32, float64, int32, int64]
oracle: scans:cummin
accuracy: {contract: exact}

bindings:
  paddle: paddle.cummin
  torch:
    call: torch.cummin(x, axis)
    lacks: {axis: [null]}
  jax: {call: "jax.lax.cummin(x, axis)", outputs: [values], lacks: {axis: [null]}}
  scipy: {call: "numpy.minimum.accumulate(x, axis)", outputs: [values]}

domain:
  shapes: (...)
  arguments: {axis: [null, axis(x)], dtype: [int64, int32]}
  values: [flattened, long-rows, many-rows, ties, extremes, with-nan]
regions:
  typical: {x: "distinct(integers(-500, 500))", axis: [0, 1], shapes: [[5, 7]]}
  axes: {x: "distinct(integers(-9000, 9000))", axis: [0, 1, 2], shapes: [[3, 4, 2, 5]]}
  negative-axis: {x: "distinct(integers(-9000, 9000))", axis: [-1, -2, -3], shapes: [[3, 4, 5]]}
  flattened: {x: drifting(-1), shapes: [[5, 7], [3, 4, 5]]}
  axis-none: {x: drifting(-1), axis: null, shapes: [[5, 7]]}
  index-dtype: {x: drifting(-1), axis: [1, 0, null], dtype: [int32, int64], shapes: [[5, 7]]}
  whole-range:
    x: ["distinct(anywhere())", "ordered(distinct(anywhere()))", "ordered(distinct(anywhere()), -1)"]
    axis: 1
    shapes: [[16, 16]]
  neighbours:
    x: ["nudged(choice(1), 4)", "nudged(choice(-max / 2), 4)", "nudged(choice(max / 2), 4)"]
    axis: [0, 1]
    shapes: [[16, 16]]
  ties: {x: ["integers(-1, 1)", "choice(3)"], axis: [0, 1], shapes: [[5, 7], [16, 16]]}
  extremes:
    x: ["choice(-inf, -max)", "choice(inf, max)", "every_position(integers(-9, 9), choice(inf, -inf))"]
    axis: [0, 1]
    shapes: [[16, 16]]
  special: {x: special(), axis: [0, 1], shapes: [[16, 16]], repeat: 2}
  with-nan:
    x: ["every_position(uniform(-9, 9), choice(nan))", "sprinkle(uniform(-9, 9), choice(nan), 0.2)"]
    axis: [0, 1]
    shapes: [[16, 16]]
    dtypes: [float32, float64]
  subnormal: {x: "signed(log(least, tiny))", axis: 1, shapes: [[5, 7]], dtypes: [float32, float64]}
  single: {x: "integers(-9, 9)", axis: 0, shapes: [[1, 3]]}
  # New extremes keep coming; an early one must be carried to the end; ties span the blocks.
  long-rows: {x: &long [drifting(-0.02), drifting(0.02), "integers(-2, 2)"], axis: 1, shapes: [[2, 4200]]}
  long-columns: {x: *long, axis: 0, shapes: [[300, 35]]}
  very-long: {x: *long, axis: 0, shapes: [[70001]], dtypes: [float32]}
  many-rows: {x: "integers(-99, 99)", axis: 1, shapes: [[4200, 3]]}
  many-columns: {x: "integers(-99, 99)", axis: 0, shapes: [[2, 4200]]}
  many-axes: {x: "integers(-99, 99)", axis: [0, 3, 5], shapes: [[2, 1, 3, 4, 2, 3]]}
  long-with-nan:
    x: sprinkle(drifting(-0.02), choice(nan), 0.0007)
    axis: 1
    shapes: [[2, 4200]]
    dtypes: [float32, float64]
  zero-dim: {x: "integers(-9, 9)", axis: [null, 0, -1], dtype: [int64, int32], shapes: [[]]}
  # With axis -1 the same fault of Paddle's reads out of bounds, and crashes only now and then.
  zero-dim-backward: {x: "integers(-9, 9)", axis: [null, 0], dtype: [int64, int32], shapes: [[]]}
  empty: {x: "integers(-9, 9)", axis: [0, 1, null], dtype: [int64, int32], shapes: [[0, 3]]}

use: [common, method, running-extreme]
sources: {命名与参数设计: [signature, method, output], 测试和验收的考量: [dtypes]}
clauses:
  strided: {regions: [typical, axes, flattened]}
