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
