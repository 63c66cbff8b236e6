op: householder_product
summary: The first columns of a product of Householder reflectors, as the Q of a QR factorisation.
rfc: 20230928_api_design_for_householder_product.md
signature: householder_product(x, tau, name=None)
kind: array
tensors: [x, tau]
dtypes: [float32, float64, complex64, complex128]
oracle: products:householder_product
accuracy:
  contract: scaled
  budget: 64
  reason: Applying a reflector of length m is off by at most about 2 (m + 3) roundings of the norm,
    and these add up. Here are at most 4 reflectors, of lengths 6 down to 3.
readings:
  - The RFC's formula multiplies n reflectors, though tau has k <= n. We multiply k, as LAPACK does.
  - The RFC names no dtypes, but follows LAPACK's algorithm and surveys its four.
  - The RFC promises no backward pass.

bindings:
  paddle: paddle.linalg.householder_product
  torch: torch.linalg.householder_product(x, tau)
  jax: jax.lax.linalg.householder_product(x, tau)
  scipy: numpy.asarray(scipy.linalg.get_lapack_funcs('orgqr', [x])(x, tau)[0])

domain:
  shapes: (..., m, n), (..., k) -> (..., m, n)
  where: m >= n >= k
  values: [typical, any-tau]
  longest: {...: 65, m: 130, n: 33, k: 33}
  work: 10000
regions:
  typical: &reflectors {x: "pairs(uniform(-1, 1), uniform(-1, 1))", tau: reflector_scales(x),
      shapes: [{x: [4, 3], tau: [3]}], repeat: 2}
  near-identity: {<<: *reflectors, x: "signed(log(tiny**0.4, 0.1))"}
  long-vectors: {<<: *reflectors, x: "signed(log(10, max**0.2))"}
  any-tau: {<<: *reflectors, tau: ["pairs(uniform(-2, 2), uniform(-2, 2))", "choice(0)",
      "mix(choice(0), reflector_scales(x))"]}
  sizes: {<<: *reflectors, shapes: [{x: [6, 4], tau: [4]}, {x: [4, 4], tau: [2]},
      {x: [1, 1], tau: [1]}], repeat: 1, dtypes: &few [float32, float64]}
  batches: {<<: *reflectors, shapes: [{x: [2, 3, 2], tau: [2, 2]}, {x: [1, 2, 3, 2], tau: [1, 2, 1]}],
      repeat: 1, dtypes: *few}
  empty: {<<: *reflectors, shapes: [{x: [0, 3, 2], tau: [0, 2]}, {x: [3, 2], tau: [0]},
      {x: [3, 0], tau: [0]}], repeat: 1, dtypes: *few}
  few: {x: "pairs(uniform(-1, 1), uniform(-1, 1))", tau: reflector_scales(x), shapes: [{x: [3, 2], tau: [2]}]}

use: [common, method]
sources: {命名与参数设计: [signature, output, batches, illegal-shapes], convention: [dtypes]}
clauses:
  unknown-dims: {regions: [batches], graph_sample: 1}
  values:
    says: It is the product of I - tau v v', where v is 1 on the diagonal and x below it.
    source: math
    regions: [typical, near-identity, long-vectors, any-tau, sizes]
    graph_regions: [typical, any-tau]
    graph_sample: 1
  batches: {says: Leading axes are a batch., regions: [batches], graph_sample: 1}
  empty: {says: "No reflectors give the identity, and no matrices an empty result.", source: review,
      regions: [empty], graph_sample: 1}
  illegal-shapes:
    says: An x with fewer than 2 axes, and a 0-d tau, are refused.
    check: rejects
    calls: [{x: 1.0}, {x: {shape: [3]}}, {tau: 1.0}]
    graph_sample: 0
  illegal-sizes:
    says: More columns than rows, and more reflectors than columns, are refused.
    source: convention
    check: rejects
    calls: [{x: {shape: [3, 4]}}, {tau: {shape: [4]}}]
    graph_sample: 0
  gradient: {says: "A gradient, if there is one, is the derivative.", source: math, check: gradient,
    optional: true, regions: [few], graph_sample: 0}
