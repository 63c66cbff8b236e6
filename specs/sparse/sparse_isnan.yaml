op: sparse_isnan
summary: Which entries of a sparse tensor are NaN.
rfc: 20230305_api_design_for_paddle_sparse_isnan.md
signature: sparse_isnan(x, layout)
declares: isnan(x, name=None)
call: densely(isnan, stored(x, layout))
family: sparse
oracle: sparse:isnan
outputs: {out: bool}
dtypes: [float32, float64, float16, int32, int64]
bindings: {paddle: paddle.sparse.isnan, torch: torch.isnan}
regions:
  typical: {x: "thinned(mix(uniform(1, 9), choice(nan)))"}
  patterns: {x: "patchy(mix(anywhere(), choice(nan, inf, nan, -inf)))"}
  hybrid: {x: "some_lines(mix(uniform(1, 9), choice(nan)), choice(0))"}
sources: {命名与参数设计: [signature, dtypes]}
clauses: {gradient: null}
parts: {csr: {}}
