op: zeta
summary: Hurwitz's zeta function, the sum of (q + k)^-x.
follows: SciPy 1.17, scipy.special.zeta
signature: zeta(x, q)
family: core
oracle: elementary:zeta
tensors: [x, q]
dtypes: [float32, float64]
kind: elementwise
accuracy: {contract: scaled, scale: 1.0e-290, reason: A subnormal result may be flushed.}
bindings:
  torch: torch.special.zeta(x, q)
  tensorflow: tensorflow.math.zeta(x, q)
  jax: jax.scipy.special.zeta(x, q)
  scipy: scipy.special.zeta(x, q)
domain:
  shapes: (...), (...)
  where: [x >= 1, q > 0]
  broadcast: [x, q]
regions:
  typical: {x: "uniform(1.5, 6)", q: "uniform(0.5, 6)", shapes: [[5, 7]]}
  wide: {like: typical, x: ["plus(choice(1), log(eps, 1))", "mix(log(2, 200), integers(1, 9))"], q: "log(1e-7, 1e9)",
    shapes: [[67]]}
  far: {like: typical, x: ["uniform(1.1, 3)", "log(100, 1e7)"], q: "log(1e-31, 1e31)", shapes: [[67]]}
  steep: {like: typical, x: "log(1e7, 1e30)", q: "choice(0.5, 1, 1, 2)", shapes: [[19]]}
clauses:
  values: {says: "It is that sum, and infinite at x = 1.", source: math, regions: [typical, wide, far, steep],
    graph_sample: 1}
  gradient: {says: "The gradient by q is -x zeta(x + 1, q).", source: math, check: gradient, outputs: [q],
    passes: reverse}
  broadcast-gradient: {says: The gradient of a broadcast q is summed back to its shape., source: math, check: gradient,
    via: broadcast, outputs: [q], passes: reverse, sample: 1, graph_sample: 0}
