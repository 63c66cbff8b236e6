op: block_diag
summary: A matrix with the given blocks along its diagonal, and zeros elsewhere.
rfc: 20240421_api_design_for_zeropad1d_zeropad3d_block_diag.md
signature: block_diag(a, b, c, picks)
declares: block_diag(inputs, name=None)
call: block_diag(listed([a, b, c], picks))
family: joining
oracle: moves:block_diag
dtypes: [float32, float64, int32, int64, complex64, complex128]
optional_dtypes: [int32, int64, complex64, complex128]
readings:
  - The RFC's signature has *inputs, but its list of parameters and its code take one list. We take the list.
bindings:
  paddle: paddle.block_diag
  torch: spread_over(torch.block_diag, listed([a, b, c], picks))
domain:
  shapes: ["(m, n), (p, q), (2, 3)", "(m, n), (p), ()", "(n), (), (p, q)", "(), (n), (p)"]
  arguments: {picks: [[0, 1, 2], {tuple: [2, 0, 1]}, [0, 1, 2, 1, 0]]}
  longest: {m: 130, n: 130, p: 130, q: 130}
  work: 20000
regions:
  typical: {shapes: [{a: [3, 4], b: [2, 2], c: [3, 1]}]}
  long:
    a: "uniform(-99, 99)"
    b: "uniform(-99, 99)"
    c: "uniform(-99, 99)"
    picks: [[0, 1, 2]]
    shapes: [{a: [2, 33001], b: [3], c: []}, {a: [1031, 2], b: [3], c: []}]
    dtypes: [float32]
sources: {命名与参数设计: [signature, counts], 测试和验收的考量: [graph], API实现方案: [illegal]}
clauses:
  structure: &real {dtypes: [float32, float64, int32, int64]}  # complex elements move as others do
  structure-gradient: *real
  forward-mode: *real
  second-derivative: *real
  forward-twice: *real
  values: {says: "A vector counts as a row, and a number as a block of one.", regions: [typical, extreme, ranks, long]}
  counts: {says: The list may hold any number of blocks., regions: [short], graph_sample: 1}
  gradient: {regions: [typical, ranks, long]}
  illegal:
    says: A block with 3 axes is refused.
    check: rejects
    calls: [{b: {shape: [2, 2, 2]}}]
    raises: [ValueError]
    dtypes: [float32]
    graph_sample: 0
waivers: [{clause: dtypes, dtypes: [complex64, complex128], reason: nobody has promised complex numbers}]
