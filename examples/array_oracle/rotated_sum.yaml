op: rotated_sum
summary: The sum of each row of complex numbers, each turned by its column's angle.
signature: rotated_sum(z, angles, name=None)
kind: array
tensors: {z: same, angles: real}
dtypes: [complex64, complex128]
oracle: oracle.py:rotated_sum
accuracy: {contract: accumulated}

domain: {shapes: "(..., n), (n) -> (...)"}
regions:
  typical: {z: "pairs(normal(), normal())", angles: "uniform(-9, 9)", dims: [{batch: 12, n: 200}]}
clauses:
  values: {says: It is the formula., source: math}
  gradient: {says: So are its gradients., source: math, check: gradient}
