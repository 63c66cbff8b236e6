op: ZeroPad1D
summary: Puts zeros at both ends of each sequence.
rfc: 20240421_api_design_for_zeropad1d_zeropad3d_block_diag.md
signature: ZeroPad1D(x, padding, data_format='NCL')
declares: ZeroPad1D(padding, data_format='NCL', name=None)
call: ZeroPad1D(padding, data_format)(x)
family: image-layout
oracle: image_layouts:zero_pad
dtypes: [float32, float64, float16, bfloat16, complex64, complex128]
optional_dtypes: [float16, bfloat16, complex64, complex128]
bindings:
  paddle: paddle.nn.ZeroPad1D
  torch: torch.nn.ZeroPad1d(padding)(x)
domain:
  shapes: ["(n, c, l)", "(n, l, c) with data_format='NLC'"]
  arguments: {padding: [1, 0, [1, 2], [3, 0], {tuple: [0, 2]}, [17, 9]]}
  where: padding >= 0
regions:
  typical: &rows {padding: [[1, 2], 2], dims: [{n: 2, c: 3, l: 7}]}
  special: *rows
  channels-last: {<<: *rows, x: "pairs(normal(), normal())", data_format: NLC}
clauses:
  structure: &real {dtypes: [float32, float64, float16, bfloat16]}  # complex elements move as others do
  structure-gradient: *real
  forward-mode: *real
  second-derivative: *real
  forward-twice: *real
  values: {says: "The padding is (left, right), or one number for both."}
waivers: [{clause: dtypes, dtypes: [complex64, complex128], reason: nobody has promised complex numbers}]
parts:
  by_tensor:
    tensors: {x: same, padding: int32}
    dtypes: [float32, float64, float16, bfloat16]
    bindings: {torch: torch.nn.ZeroPad1d(padding.tolist())(x)}
    domain: {shapes: ["(n, c, l), (2)", "(n, l, c), (2) with data_format='NLC'"], arguments: {}}
    every_region: {padding: "integers(0, 4)"}
    use: [class]
    graphs: false
    waivers: []
