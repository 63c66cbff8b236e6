op: route
summary: For each token, the k experts with the highest scores, and the sigmoids of those scores.
signature: route(x, weight, k, name=None)
kind: array
tensors: [x, weight]
outputs: {gates: same, experts: int64}
dtypes: [float32]
oracle: oracle.py:route
accuracy: {contract: accumulated}

regions:
  typical: &tokens {x: "normal()", weight: "normal(0, 0.1)", k: 3, shapes: [{x: [40, 64], weight: [64, 16]}]}
  ties: {<<: *tokens, x: "integers(-1, 1)", weight: "integers(-1, 1) / 8"}
clauses:
  values: {says: The experts are a top k., source: math, regions: [typical, ties]}
  gradient: {says: The gradients go to those picked., source: math, check: gradient, regions: [typical, ties]}
