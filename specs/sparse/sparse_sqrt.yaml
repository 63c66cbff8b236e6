op: sparse_sqrt
summary: The square root of each entry of a sparse tensor.
rfc: 20220331_api_design_for_paddle_sparse_sqrt.md
signature: sparse_sqrt(x, layout)
declares: sqrt(x, name=None)
call: densely(sqrt, stored(x, layout))
family: sparse
oracle: sparse:sqrt
accuracy: {contract: ulp}
bindings: {paddle: paddle.sparse.sqrt, torch: torch.sqrt, scipy: numpy.sqrt}
regions:
  typical: {x: "thinned(uniform(1, 9))"}
  patterns: {x: "patchy(log(1e-9, 1e9))"}
  hybrid: {x: "some_lines(uniform(1, 9), choice(0))"}
clauses:
  gradient: {regions: [typical, patterns, whole-range]}
parts: {csr: {}}
