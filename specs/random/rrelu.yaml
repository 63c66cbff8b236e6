op: rrelu
summary: A leaky ReLU whose slope is drawn for each element in training, and is the mean otherwise.
rfc: 20220329_api_design_for_RRelu.md
declares: rrelu(x, lower=0.125, upper=0.3333333333333333, training=True, name=None)
signature: rrelu(x, count, lower=0.125, upper=0.3333333333333333, seed=0)
call: rrelu(copies(x, count), lower, upper)
family: sampler
oracle: samplers:rrelu
tensors: [x]
dtypes: [float32, float64, float16]
optional_dtypes: [float16]
readings:
  - The default of lower is 1/8, and the default of upper is 1/3. The RFC writes them as divisions.
  - The RFC calls the layer RRelu, and Paddle shipped it as RReLU.
bindings:
  paddle: paddle.nn.functional.rrelu
  torch: torch.nn.functional.rrelu(copies(x, count), lower, upper, True)
domain:
  shapes: (...)
  arguments: {count: [1, 256], lower: [0.0, 0.25], upper: [0.5, 1.0]}
  where: 0 <= lower <= upper <= 1
regions:
  typical: &easy {x: "mix(uniform(-4, -1), uniform(-4, -1), uniform(1, 4))", count: 4096, shapes: [[2, 3]]}
  varied: &wide {x: "signed(log(1e-20, 1e20))", count: 50000, lower: [0.01, 0.3], upper: [0.4, 0.99], shapes: [[6]],
      dtypes: &wider [float32, float64]}
  many: {x: "uniform(-4, -1)", count: 4194304, shapes: [[1]], dtypes: *wider}
  wide: {<<: *easy, count: 2, shapes: [[70001]]}
  ends: {<<: *wide, x: "choice(0, -1, -2, 1)", lower: [0.0, 0.5], upper: [0.5, 1.0]}
sources: {命名与参数设计: [signature]}
clauses:
  structure: {dtypes: *wider}
  illegal-slopes:
    says: Slopes outside 0 to 1, or in the wrong order, are refused.
    source: rfc
    section: 测试和验收的考量
    check: rejects
    calls: [{lower: -0.5}, {upper: 1.5}, {lower: 0.5, upper: 0.25}]
waivers: [{clause: dtypes, dtypes: [float16], reason: nobody has promised a half type}]
parts:
  evaluation: &steady
    signature: rrelu(x, lower=0.125, upper=0.3333333333333333)
    call: rrelu(x, lower, upper, False)
    oracle: samplers:rrelu_in_evaluation
    draws: null
    graphs: true
    kind: elementwise
    use: [common]
    bindings: {torch: "torch.nn.functional.rrelu(x, lower, upper, False)"}
    domain: {independent: [...], values: [typical]}
    regions:
      typical: {shapes: [[5, 7]], x: "signed(uniform(1, 4))"}
      varied: {shapes: [[256]], x: "mix(anywhere(), signed(log(least, tiny)), signed(log(1e-6, 1e6)), integers(-9, 9))"}
      ends: {shapes: [[256]], x: special()}
      many: null
      wide: null
    clauses:
      values: {says: "It is x, or x (lower + upper) / 2 below 0."}
      gradient: {says: The gradient is the slope., source: math, check: gradient, regions: [typical, varied], sample: 2}
  layer:
    declares: RReLU(lower=0.125, upper=0.3333333333333333, name=None)
    call: self(copies(x, count))
    bindings: {paddle: paddle.nn.RReLU, torch: torch.nn.RReLU}
    use: [class, random]
    regions: {many: null}
  layer_in_evaluation:
    <<: *steady
    declares: RReLU(lower=0.125, upper=0.3333333333333333, name=None)
    call: in_mode(self, False)(x)
    bindings: {paddle: paddle.nn.RReLU, torch: torch.nn.RReLU}
    clauses: {values: {says: "It is x, or x (lower + upper) / 2 below 0."}}
