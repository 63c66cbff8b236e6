# A function that cuts a tensor into a list. `out` has all the pieces' elements, and `shapes` their shapes.
family: reshaping
rfc: 20231003_api_design_for_tensor_split.md
tensors: [x]
shares: [x]
outputs: {out: same, shapes: int64}
dtypes: [float32, float64, float16, bfloat16, int32, int64, uint8]
readings:
  - A number need not divide the length, and indices may lie past the end, as the RFC's design says. Its list of
    tests calls both errors. It also lists a tensor as num_or_indices, which its code refuses.
domain:
  arguments: {num_or_indices: [2, 1, 3, 17, [1], [1, 3], {tuple: [2, 2, 30]}, [-2], [0, 100, 5000], [3, 1]]}
regions:
  typical: &cube {x: "uniform(-99, 99)", num_or_indices: [2, [1, 3]], shapes: [[4, 8, 6]]}
  extreme: {<<: *cube, x: "mix(anywhere(), special())"}
  many-pieces: {<<: *cube, num_or_indices: [9, 3, 4, 5, 7]}
  past-the-end: {<<: *cube, num_or_indices: [[2, 9], [8, 9, 99], []]}
  from-the-end: {<<: *cube, num_or_indices: [[-1], [1, -1], [-3, -1], [-1, 2], [-9, 2], [2, -9]]}
use: [common, method]
sources: {命名与参数设计: [signature, dtypes, method], 测试和验收的考量: [graph, odd-cuts], API实现方案: [illegal]}
clauses:
  values: {says: "It cuts before each index, or into so many pieces, the longer ones first."}
  odd-cuts:
    says: Indices act as the ends of slices do, and pieces may be empty.
    regions: [many-pieces, past-the-end, from-the-end]
    graph_sample: 1
  illegal: {says: "No pieces, a fraction, and too few axes are refused.", check: rejects, raises: [ValueError], graph_sample: 0}
