# A question that a sparse or dense tensor answers with a Python number.
family: proposal
kind: array
graphs: false
tensors: [x]
dtypes: [float32, float64, float16, bool, int8, int16, int32, int64, uint8, complex64, complex128]
accuracy: {contract: exact}
use: []
domain: {shapes: (...) -> (), where: rank >= 1, arguments: {layout: [coo, coo-hybrid, dense]}, independent: [], contiguous: true}
regions:
  typical: {x: "thinned(uniform(1, 9))", layout: [coo, coo-hybrid, dense, csr], shapes: [[5, 7], [3, 4, 5]]}
  any-values: {like: typical, x: [choice(0), patchy(anywhere()), special()]}
clauses:
  dtypes: {says: Every promised dtype works., source: rfc, section: 测试和验收的考量, check: dtypes}
  output: {says: The answer is a Python number of the promised type., source: review, check: output}
  inputs-unchanged: {says: The call does not modify its inputs., source: convention, check: unchanged}
  values: {source: rfc, section: 命名与参数设计, regions: [typical, any-values]}
