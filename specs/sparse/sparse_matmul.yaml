op: sparse_matmul
summary: The product of two sparse matrices, or of batches of them.
rfc: 20231025_api_design_for_sparse_matmul.md
signature: sparse_matmul(x, y, layout)
declares: matmul(x, y, name=None)
call: densely(matmul, stored(x, layout), stored(y, layout))
family: sparse
oracle: sparse:matmul
tensors: [x, y]
optional_dtypes: [float32, float64]
accuracy: {contract: accumulated}
readings:
  - The RFC promises kernels for CUDA only, so a framework may refuse both dtypes.
  - Infinities and NaN are checked only against a y that stores everything,
      since a product with an entry that is not stored may be skipped.
bindings: {paddle: paddle.sparse.matmul, torch: torch.sparse.mm}
domain:
  shapes: ["(m, k), (k, n) -> (m, n)", "(b, m, k), (b, k, n) -> (b, m, n)"]
  independent: [b, m, n]
  work: 1000000
regions:
  typical: {y: "thinned(signed(uniform(1, 9)))", shapes: [{x: [5, 7], y: [7, 6]}, {x: [3, 4, 5], y: [3, 5, 2]}]}
  patterns: {y: "patchy(signed(uniform(1, 9)))"}
  whole-range: {x: &wide "thinned(signed(log(tiny**0.4, max**0.4)))", y: *wide}
  special: {x: "thinned(sprinkle(normal(), choice(nan, inf, -inf), 0.2))", y: "signed(uniform(1, 9))", repeat: 2}
  long:
    like: typical
    x: &positive "thinned(uniform(0, 1), 0.9)"
    y: *positive
    shapes: [{x: [2, 32768], y: [32768, 3]}]
  nothing-stored: {y: [choice(0), "thinned(uniform(1, 9))"]}
clauses:
  values: {says: "Made dense, it is the product of the dense matrices."}
parts: {csr: {}}
