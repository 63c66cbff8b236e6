# A function of any number of tensors, which gives a list when it gets more than one.
signature: two_inputs(x, y)
tensors: [x, y]
shares: [x, y]
outputs: {out: same, second: same}
dtypes: [float32, int64]
domain: {shapes: "(...), (...other)", work: 140000}
every_region: {y: "uniform(-99, 99)"}
clauses:
  gradient: {outputs: [x]}
