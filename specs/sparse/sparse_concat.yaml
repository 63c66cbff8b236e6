op: sparse_concat
summary: Sparse tensors joined along an axis.
rfc: 20230406_api_design_for_sparse_concat.md
signature: sparse_concat(x, y, z, layout, axis=0)
declares: concat(x, axis=0, name=None)
call: densely(concat, [stored(x, layout), stored(y, layout), stored(z, layout)], axis)
family: sparse
oracle: sparse:concat
tensors: [x, y, z]
dtypes: [float32, float64, float16, int32, int64, uint8, bool]
readings:
  - The dtypes are those listed for x, with float32, float64, float16,
      uint8 and bool. The shorter list after it is that of axis.
bindings: {paddle: {note: never shipped}, torch: torch.cat}
domain: {shapes: "(...), (... along j), (... along k)", arguments: {axis: axis(x)}, work: 70001}
regions:
  typical: {y: &others "thinned(uniform(10, 99))", z: *others, axis: [0, -1, 1]}
  patterns: {y: &patches "patchy(uniform(10, 99))", z: *patches, repeat: 3}
  whole-range: {y: thinned(anywhere()), z: thinned(anywhere())}
  nothing-stored: {y: [*others, choice(0)], z: choice(0)}
  arguments: {like: typical, axis: [1, -2], shapes: [{x: [2, 3, 4], y: [2, 1, 4], z: [2, 5, 4]}]}
sources: {API实现方案: [signature, dtypes], 测试和验收的考量: [meaningless-calls]}
clauses:
  meaningless-calls: {strict: false}
  one-dtype:
    says: Tensors of different dtypes are refused.
    source: rfc
    section: 测试和验收的考量
    check: rejects
    calls: [{y: {shape: [5, 7], dtype: float64}}]
    dtypes: [float32]
parts:
  csr: {bindings: {torch: {note: it joins no CSR tensors}}}
