# yaml-language-server: $schema=../../specs/spec.schema.json
op: softplus
summary: ln(1 + e^x), the smooth maximum of x and 0.
rfc: softplus.md
signature: softplus(x, name=None)
kind: elementwise
tensors: [x]
dtypes: [float32, float64]
oracle: oracle.py:softplus
accuracy: {contract: ulp}

bindings:
  jax: jax.nn.softplus(x)
  scipy: numpy.logaddexp(x, 0)

regions:
  typical: {x: "uniform(-1, 4)", shapes: [[5, 7]]}
  large: {x: "log(16, max)"}
  very-negative: {x: "uniform(ln(tiny), -8)"}
  special: {x: special(), shapes: [[32]]}
domain: {shapes: (...)}

use: [common, elementwise]
clauses:
  signature: {source: rfc, section: API design}
  dtypes: {source: rfc, section: API design}
  zero-dim: {source: rfc, section: Tests}
  values:
    says: It is ln(1 + e^x), with its limits at the infinities.
    source: math
    regions: [typical, special]
  no-overflow:
    says: The result is finite wherever x is.
    source: rfc
    section: Tests
    regions: [large]
  small-results:
    says: For very negative x the result keeps its digits.
    source: rfc
    section: Tests
    regions: [very-negative]
  gradient:
    says: The gradient is the logistic function.
    source: rfc
    section: Tests
    check: gradient
    regions: [typical, large]
