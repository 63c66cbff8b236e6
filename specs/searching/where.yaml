op: where
summary: x where the condition holds, and y elsewhere.
follows: Array API 2024.12, searching functions, where
signature: where(condition, x, y, name=None)
family: core
oracle: comparisons:where
kind: elementwise
tensors: {condition: bool, x: same, y: same}
dtypes: [float32, float64, float16, bfloat16, complex64, complex128, int32, int64]
accuracy: {contract: exact}
bindings:
  paddle: paddle.where
  torch: torch.where(condition, x, y)
  tensorflow: tensorflow.where(condition, x, y)
  jax: jax.numpy.where(condition, x, y)
  scipy: numpy.where(condition, x, y)
domain: {shapes: "(...), (...), (...)", broadcast: [condition, x, y], scalars: [x, y]}
regions:
  typical:
    condition: &coin "integers(0, 1)"
    x: &easy "pairs(uniform(-99, 99), uniform(-9, 9))"
    y: *easy
    shapes: [[5, 7]]
  whole-range: {condition: *coin, x: &any "pairs(anywhere(), anywhere())", y: *any, shapes: [[131]]}
  subnormal:
    condition: *coin
    x: &least "signed(log(least, tiny))"
    y: *least
    shapes: [[131]]
    dtypes: [float32, float64]
  special: {condition: [choice(0), choice(1)], x: special(), y: "crossed(x, special())"}
clauses:
  values:
    says: "What is not chosen does not show, even if it is NaN."
    source: math
    regions: [typical, whole-range, subnormal, special]
  gradient:
    says: Only what is chosen gets the gradient.
    source: math
    check: gradient
    outputs: [x, y]
    regions: [typical, special]
    accuracy: &sum {contract: ulp}
  structure: {dtypes: &all-but-one [float32, float64, float16, bfloat16, complex64, int32, int64]}
  structure-gradient: {outputs: [x, y], accuracy: *sum, dtypes: *all-but-one}
  broadcast-gradient: {source: math, outputs: [x, y]}
use: [kernel, broadcast-gradient]
