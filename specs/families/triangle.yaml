# tril_indices and triu_indices.
kind: array
tensors: []
outputs: {out: dtype}
dtypes: [int64, int32]
accuracy: {contract: exact}
domain:
  shapes: none
  arguments: {row: size(rows), col: size(columns), offset: [0, 1, -1, 2, -3, 16, -33, 300, -1025, 70000]}
  where: [rows >= 0, columns >= 0]
  independent: []
regions:
  typical: {row: [4, 7], col: 5, offset: [0, 1, -2], dtype: same}
  corners: {row: [1, 4, 7], col: [1, 4, 7], offset: [-8, -7, -6, -4, -3, 3, 4, 6, 7, 8], dtype: same}
  empty: {row: [0, 3], col: [0, 3], offset: [0, 1, -1], dtype: same}
  far: {row: 4, col: 5, offset: [2147483647, -2147483647], dtype: same}
  defaults: {row: [5, 300], col: 4, offset: 1, dtypes: [int64]}
sources: {命名与参数设计: [signature, output, defaults], 测试和验收的考量: [illegal], review: [graph, dtypes]}
clauses:
  signature: {says: "The parameters have the RFC's names, order and defaults.", check: signature}
  dtypes: {says: Every dtype of indices works., check: dtypes}
  output: {says: It has two rows of the dtype asked for., check: output}
  graph: {says: It works in a static graph as in a dynamic one., check: graph}
  values: {says: "It lists the triangle's rows and columns, row by row.", source: math, regions: [typical, corners, empty, far], graph_sample: 1}
  defaults: {says: The dtype is int64 by default., regions: [defaults], graph_sample: 1}
  illegal: {says: A length that is negative or not whole is refused., check: rejects, calls: [{row: -1}, {col: -1}, {row: 2.5}, {col: 2.5}], graph_sample: 0}
