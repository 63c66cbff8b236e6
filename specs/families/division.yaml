# floor_divide and remainder, for which an integer divisor of 0 has no meaning.
family: binary
domain: {scalars: [x], values: [typical, moderate, multiples]}
regions:
  typical: {x: "signed(uniform(9, 99))", y: "nonzero(signed(uniform(2, 9)))"}
  moderate: {y: "nonzero(signed(log(2**-6, 2**6)))"}
  multiples: {y: "nonzero(signed(log(0.01, 9)))", x: "nudged(y * integers(-12, 12))", shapes: [[131]]}
  close: {y: nonzero(beside(x))}
  whole-range: {y: nonzero(anywhere())}
  special: {dtypes: [float32, float64, float16, bfloat16]}
  narrower: {y: "narrower(nonzero(signed(uniform(2, 9))))"}
clauses:
  no-trap:
    says: Dividing by 0, or the least integer by -1, gives a value or an exception.
    source: math
    check: survives
    calls: [{x: [1], y: [0]}, {x: [-2147483648], y: [-1]}]
    dtypes: [int32]
    graph_sample: 0
  gradient: {regions: [typical], optional: true}
  broadcast-gradient: null
  half-gradient: null
