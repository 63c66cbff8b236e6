# atleast_1d and its like.
family: reshaping
rfc: 20230928_api_design_for_atleast.md
tensors: [x]
shares: [x]
dtypes: [float32, float64, float16, bfloat16, complex64, complex128, int8, int16, int32, int64, uint8]
domain: {shapes: (...)}
regions:
  typical: {x: &easy "pairs(uniform(-99, 99), uniform(-9, 9))", shapes: [[7], [], [3, 4], [2, 3, 4]]}
  extreme: {x: "pairs(mix(anywhere(), special()), anywhere())", shapes: [[67]]}
  numbers: {x: [{python: 3}, {python: -1099511627777}], shapes: [[]], dtypes: [int64]}
sources: {命名与参数设计: [signature, dtypes], 测试和验收的考量: [graph, numbers]}
clauses:
  numbers: {says: A Python number counts as a tensor with no axes., regions: [numbers], graph_sample: 0}
