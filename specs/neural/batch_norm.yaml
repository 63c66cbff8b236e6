op: batch_norm
summary: Each channel, standardised by the batch's statistics or by running ones, then scaled and shifted.
signature: batch_norm(x, running_mean, running_var, weight=None, bias=None, training=False, momentum=0.9,
  epsilon=1e-05, data_format='NCHW', use_global_stats=None, name=None)
kind: array
tensors: [x, running_mean, running_var, weight, bias]
updates: [running_mean, running_var]
dtypes: [float32, float64, float16, bfloat16]
optional_dtypes: [float16, bfloat16, float64]
oracle: normalisations:batch_norm
accuracy: {contract: accumulated}
readings:
  - In training the running statistics are overwritten. Frameworks disagree on the variance, so only the result
    and the running mean are judged.

bindings:
  paddle: paddle.nn.functional.batch_norm
  torch: torch.nn.functional.batch_norm(x, running_mean, running_var, weight, bias, training=training, eps=epsilon)
  tensorflow:
    call: tensorflow.identity(tensorflow.compat.v1.nn.fused_batch_norm(x, weight, bias, running_mean, running_var,
      epsilon, data_format, training)[0])
    lacks: {weight: [null], bias: [null], data_format: [NC, NCL, NLC]}

domain:
  shapes:
    - (b, c, h, w), (c), (c), (c), (c) -> (b, c, h, w)
    - (b, c, w), (c), (c), (c), (c) -> (b, c, w)
    - (b, c), (c), (c), (c), (c) -> (b, c)
    - (b, h, w, c), (c), (c), (c), (c) -> (b, h, w, c) with data_format='NHWC'
  arguments: {training: [true, false], epsilon: [1.0e-5, 1.0e-2], momentum: 0.9, use_global_stats: [null]}
  where: [b >= 2, c >= 1, h >= 1, w >= 1]
  independent: [c]
  values: [typical, plain, offset]
  work: 140000
regions:
  typical: &affine {x: "normal()", running_mean: "normal()", running_var: "log(0.1, 10)", weight: "normal(1, 0.5)",
      bias: "normal()", training: [true, false], dims: &images [{b: 4, c: 12, h: 7, w: 9}]}
  plain:
    x: "normal(1, 2)"
    running_mean: "normal()"
    running_var: "log(1e-4, 1e3)"
    training: [true, false]
    dims: *images
  heavy:
    <<: *affine
    x: ["heavy_tailed()", "plus(normal(), by_axis(1, sprinkle(normal(), signed(log(20, 200)), 0.05)))"]
  offset:
    <<: *affine
    x: "plus(normal(), by_axis(1, log(10, 4000)))"
    dims: [{b: 4, c: 12, h: 7, w: 9}, {b: 4, c: 24, h: 1, w: 4}]
  constant: {<<: *affine, x: ["by_axis(1, signed(log(0.01, 1000)))", "nudged(by_axis(1, log(1, 1000)))"]}
  wide: {<<: *affine, x: ["normal(0, sqrt(sqrt(tiny)))", "normal(0, sqrt(sqrt(max)) * 16)"]}
  epsilon: {<<: *affine, x: "normal(0, 0.01)", epsilon: [1.0e-3, 1.0e-6]}
  global-stats: {<<: *affine, use_global_stats: [true, false], dtypes: [float32]}
  with-nan: {<<: *affine, x: "sprinkle(normal(), choice(nan), 0.001)"}
  long: {<<: *affine, x: ["normal()", "normal(30, 3)"], training: true, dims: [{b: 8, c: 2, h: 64, w: 64}]}
  nc: {<<: &layout {x: "normal(1, 2)", running_mean: "normal()", running_var: "log(0.1, 10)",
      weight: "normal(1, 0.5)", bias: "normal()", training: [true, false]}, data_format: NC,
      shapes: [{x: [9, 6], running_mean: [6], running_var: [6], weight: [6], bias: [6]}]}
  ncl: {<<: *layout, data_format: NCL,
      shapes: [{x: [4, 6, 5], running_mean: [6], running_var: [6], weight: [6], bias: [6]}]}
  nlc: {<<: *layout, data_format: NLC,
      shapes: [{x: [4, 5, 6], running_mean: [6], running_var: [6], weight: [6], bias: [6]}]}
  ncdhw: {<<: *layout, data_format: NCDHW,
      shapes: [{x: [2, 6, 3, 4, 5], running_mean: [6], running_var: [6], weight: [6], bias: [6]}]}
  ndhwc: {<<: *layout, data_format: NDHWC,
      shapes: [{x: [2, 3, 4, 5, 6], running_mean: [6], running_var: [6], weight: [6], bias: [6]}]}

use: [kernel]
sources: {math: [structure, structure-gradient]}
clauses:
  structure-gradient: {}
  values:
    says: It is (x - mean) / sqrt(variance + epsilon), with the batch's own statistics in training.
    source: math
    regions: [typical, heavy, wide, epsilon]
    graph_sample: 1
    graph_regions: [typical]
  offset:
    says: A large common offset costs no more than the rounding of the mean.
    source: math
    regions: [offset, constant]
    graph_sample: 0
  layouts:
    says: data_format names the axis of the channels, at each rank.
    source: math
    regions: [nc, ncl, nlc, ncdhw, ndhwc]
    dtypes: [float32]
    graph_sample: 0
  nan:
    says: A NaN spoils all that shares its statistics, and nothing else.
    source: math
    regions: [with-nan]
    graph_sample: 0
  long:
    says: The statistics are added in float32 or wider.
    source: math
    regions: [long]
    graph_sample: 0
  global-stats:
    says: use_global_stats chooses the running statistics or the batch's, whatever training is.
    source: convention
    regions: [global-stats]
    graph_sample: 0
  plain:
    says: weight and bias may be left out.
    source: convention
    regions: [plain]
    graph_sample: 0
  gradient:
    says: The gradients take in those of the batch's statistics, and are summed in float32 or wider.
    source: math
    regions: [typical, heavy, offset, long, global-stats]
    graph_sample: 1
    check: gradient
    outputs: [x, weight, bias]
    graph_regions: [typical]
  layouts-gradient:
    says: So it does for the gradients.
    source: math
    regions: [nc, ncl, nlc, ncdhw, ndhwc]
    dtypes: [float32]
    check: gradient
    outputs: [x, weight, bias]
    sample: 1
    graph_sample: 0
parts:
  running_mean:
    like: option
    signature: updated_mean(x, running_mean, running_var, weight, bias, training, momentum)
    call: (updated_mean(x, running_mean, running_var, weight, bias, training, momentum), running_mean)[1]
    oracle: normalisations:updated_mean
    dtypes: [float32, float64]
    shares: [running_mean]
    graphs: false
    bindings:
      paddle: paddle.nn.functional.batch_norm
      torch: {call: torch.nn.functional.batch_norm, values: {momentum: {0.75: 0.25, 0.125: 0.875}}}
    domain: {shapes: "(b, c, h, w), (c), (c), (c), (c) -> (c)", arguments: {}}
    regions: {typical: {x: "normal(3, 1)", momentum: [0.75, 0.125]}}
    clauses:
      values: {says: "In training the running mean keeps the share momentum, and takes the rest from the batch."}
      gradient: null
      layouts: null
      layouts-gradient: null
      global-stats: null
      plain: null
