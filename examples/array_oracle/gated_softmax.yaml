op: gated_softmax
summary: The softmax of each row at a temperature, times a gate for each column.
signature: gated_softmax(x, gate, temperature=1.0, name=None)
kind: array
tensors: [x, gate]
dtypes: [float32, float16, bfloat16]
oracle: oracle.py:gated_softmax
accuracy: {contract: accumulated}

domain:
  shapes: (..., n), (n) -> (..., n)
  arguments: {temperature: [0.5, 3.0]}
  where: n >= 1
regions:
  typical: &rows {x: "normal()", gate: "uniform(0.5, 2)", dims: [{batch: 12, n: 200}]}
  masked: {<<: *rows, x: "masked(normal(0, 8), -1e4)"}
  long: {<<: *rows, dims: [{batch: 2, n: 32768}]}

use: [kernel]
clauses:
  values: {says: It is the formula., source: math, regions: [typical, masked, long]}
  gradient: {says: So are its gradients., source: math, check: gradient, regions: [typical, masked]}
