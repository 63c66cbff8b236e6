# Random functions.
families:
  # A random function. Its regions give `count` draws of each element, or a tensor of that many.
  sampler:
    family: proposal
    kind: array
    draws: independent
    graphs: false
    dtypes: [float32, float64]
    accuracy: {contract: ulp}
    use: [class, random]
    domain: {independent: [], work: 4200}
    clauses:
      values:
        says: The draws lie in the support, are independent, and fit the distribution.
        source: math
        regions: [typical, varied, many, wide]
      ends:
        says: So they do at the ends of the parameters' range.
        source: math
        regions: [ends]

  # One with no RFC.
  random-function:
    family: sampler
    use: [random]
    clauses:
      dtypes: {says: Every dtype works., source: convention, check: dtypes}
      output: {says: It has the promised shape and dtype., source: convention, check: output}
      inputs-unchanged: {says: The call does not modify its inputs., source: convention, check: unchanged}

  # Each element, or each channel, is dropped with the chance p.
  dropping:
    family: random-function
    tensors: [x]
    shares: [x]
    domain: {arguments: {count: [1, 256], p: [0.1, 0.9]}, where: 0 <= p <= 1}
    regions:
      typical: {x: "uniform(1, 4)", count: 4096}
      varied: {like: typical, x: "signed(log(1e-3, 1e6))", count: 50000, p: [0.001, 0.2, 0.999]}
      many: {like: typical, count: 1048576, p: 0.3}
      ends: {like: typical, count: 1000, p: [0.0, 1.0]}

  # A random function that overwrites its tensor x: each element is one draw.
  filler:
    family: sampler
    tensors: [x]
    updates: [x]
    use: [class, random, method]
    domain: {shapes: (...), work: 70001}
    regions:
      typical: {x: &old "tiled(uniform(-9, 9), 7)", shapes: [[64, 64]]}
      varied: {x: *old, shapes: [[100000]]}
      many: {x: *old, shapes: [[4194304]]}
      ends: {x: "tiled(choice(nan, inf, 0), 3)", shapes: [[100000]]}
    sources: {命名与参数设计: [signature], 功能目标: [method]}
