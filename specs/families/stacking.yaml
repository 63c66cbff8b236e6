# hstack and its like.
family: joining
rfc: 20231006_api_design_for_stack.md
sources: {命名与参数设计: [signature, dtypes], 测试和验收的考量: [graph, disagreeing]}
clauses:
  disagreeing: {says: Tensors whose other lengths disagree are refused., check: rejects, calls: [{b: {shape: [5, 5]}}, {b: {shape: [3, 4, 2, 2]}}], graph_sample: 0}
