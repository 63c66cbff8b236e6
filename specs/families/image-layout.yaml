# A layer that only moves the elements of images. Nothing is added up, so the contract allows no error.
family: proposal
kind: array
tensors: [x]
dtypes: [float32, float64, float16, bfloat16]
optional_dtypes: [float16, bfloat16]
accuracy: {contract: accumulated}
domain: {values: [typical, special]}
regions:
  typical: {x: normal()}
  special: {x: "mix(anywhere(), special())"}
sources: {命名与参数设计: [signature], 测试和验收的考量: [graph]}
clauses:
  values: {source: math, regions: [typical, special, channels-last], graph_regions: [typical, channels-last]}
  gradient: {says: Each element gets the gradient of the place that it went to., source: math, check: gradient, regions: [typical, channels-last], graph_sample: 1}
