op: cartesian_prod
summary: Every way of taking one element from each of several vectors, one to a row.
rfc: 20240604_api_design_for_cartesian_prod.md
signature: cartesian_prod(a, b, c, picks)
declares: cartesian_prod(x, name=None)
call: cartesian_prod(listed([a, b, c], picks))
family: joining
oracle: moves:cartesian_prod
shares: [a]
dtypes: [float32, float64, float16, bfloat16, complex64, complex128, int32, int64]
readings:
  - A list of one vector gives that vector itself, as in the RFC's code.
bindings:
  paddle: paddle.cartesian_prod
  torch: spread_over(torch.cartesian_prod, listed([a, b, c], picks))
domain: {shapes: "(i), (j), (k)", arguments: {picks: [[0, 1, 2], {tuple: [2, 0, 1]}]}, work: 70001}
regions:
  typical: {shapes: [{a: [3], b: [2], c: [4]}]}
  extreme: {shapes: [[9]]}
  short: {shapes: [[5], [1]]}
  ranks: {picks: [[0, 1, 2, 1], [0, 1, 2, 0, 1, 2]], shapes: [{a: [3], b: [2], c: [2]}]}
sources: {命名与参数设计: [signature, dtypes, counts], 测试和验收的考量: [graph, illegal]}
clauses:
  values: {says: The last vector's element changes fastest., regions: [typical, extreme]}
  counts: {says: The list may hold any number of vectors., regions: [short, ranks], graph_sample: 1}
  gradient: {regions: [typical], accuracy: {contract: scaled}, dtypes: [float32, float64, complex64, complex128]}
  illegal:
    says: A tensor that is no vector is refused.
    check: rejects
    calls: [{a: {shape: [2, 2]}}, {c: 1}]
    dtypes: [float32]
    graph_sample: 0
