op: ZeroPad3D
summary: Puts zeros on all six sides of each volume.
rfc: 20240421_api_design_for_zeropad1d_zeropad3d_block_diag.md
signature: ZeroPad3D(x, padding, data_format='NCDHW')
declares: ZeroPad3D(padding, data_format='NCDHW', name=None)
call: ZeroPad3D(padding, data_format)(x)
family: image-layout
oracle: image_layouts:zero_pad
dtypes: [float32, float64, float16, bfloat16, complex64, complex128]
optional_dtypes: [float16, bfloat16, complex64, complex128]
bindings:
  paddle: paddle.nn.ZeroPad3D
  torch: torch.nn.ZeroPad3d(padding)(x)
domain:
  shapes: ["(n, c, d, h, w)", "(n, d, h, w, c) with data_format='NDHWC'"]
  arguments: {padding: [1, 0, [1, 2, 0, 1, 2, 0], [3, 0, 0, 0, 0, 0], {tuple: [0, 0, 2, 0, 0, 1]}]}
  where: padding >= 0
regions:
  typical: &volumes {padding: [[1, 2, 3, 0, 0, 1], 2], dims: [{n: 2, c: 3, d: 2, h: 4, w: 5}]}
  special: *volumes
  channels-last: {<<: *volumes, x: "pairs(normal(), normal())", data_format: NDHWC}
clauses:
  structure: &real {dtypes: [float32, float64, float16, bfloat16]}  # complex elements move as others do
  structure-gradient: *real
  forward-mode: *real
  second-derivative: *real
  forward-twice: *real
  values: {says: "The padding is (left, right, top, bottom, front, back), or one number for all."}
waivers: [{clause: dtypes, dtypes: [complex64, complex128], reason: nobody has promised complex numbers}]
parts:
  by_tensor:
    tensors: {x: same, padding: int32}
    dtypes: [float32, float64, float16, bfloat16]
    bindings: {torch: torch.nn.ZeroPad3d(padding.tolist())(x)}
    domain: {shapes: ["(n, c, d, h, w), (6)", "(n, d, h, w, c), (6) with data_format='NDHWC'"], arguments: {}}
    every_region: {padding: "integers(0, 2)"}
    use: [class]
    graphs: false
    waivers: []
