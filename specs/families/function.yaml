# A function of one real or complex variable.
family: unary
dtypes: [float32, float64, float16, bfloat16, complex64, complex128]
accuracy: {contract: ulp}
regions:
  typical: {x: "pairs(uniform(0.2, 0.8), signed(uniform(0.2, 0.8)))"}
  unit: {x: "pairs(uniform(-1, 1), uniform(-1, 1))", shapes: &long [[131]]}
  small: {x: "pairs(signed(log(eps / 4, 0.25)), signed(log(eps / 4, 0.25)))", shapes: *long}
  tails: {x: "pairs(signed(log(8, 1.2 * ln(max))), uniform(-4, 4))", shapes: *long}
  near-one: {x: "pairs(near(1, -1), signed(log(eps, 0.25)))", shapes: *long}
  overflow-edge:
    x: pairs(mix(uniform(-max, max), signed(uniform(ln(max) - 1, ln(max) + 1))), uniform(-2, 2))
    shapes: *long
clauses:
  forward-mode: {regions: [typical, moderate, small, tails, whole-range], sample: 1}
  second-derivative: &twice {regions: [typical, moderate, small, tails], sample: 1}
  forward-twice: {<<: *twice}
