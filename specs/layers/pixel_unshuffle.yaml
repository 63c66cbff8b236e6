op: pixel_unshuffle
summary: Moves each square block of pixels into the channels.
rfc: 20220317_api_design_for_PixelUnshuffle.md
signature: pixel_unshuffle(x, downscale_factor, data_format='NCHW', name=None)
family: image-layout
oracle: image_layouts:pixel_unshuffle
readings: [The RFC gives the order of the new channels for NCHW alone. NHWC has the same order.]
bindings:
  paddle: paddle.nn.functional.pixel_unshuffle
  torch: torch.nn.functional.pixel_unshuffle(x, downscale_factor)
domain:
  shapes: ["(n, c, h*r, w*r)", "(n, h*r, w*r, c) with data_format='NHWC'"]
  arguments: {downscale_factor: size(r)}
  where: r >= 1
  longest: {r: 7}
regions:
  typical: {dims: &images [{n: 2, c: 3, h: 4, w: 5, r: 2}, {n: 2, c: 2, h: 2, w: 4, r: 3}]}
  special: {dims: *images}
  channels-last: {x: normal(), data_format: NHWC, dims: *images}
clauses:
  values: {says: "Pixel (i, j) of a block in channel c goes to channel (c r + i) r + j, where r is the factor."}
  refusals:
    says: The factor must be a positive integer that divides both sides, the format a known one, and x of rank 4.
    source: rfc
    section: 测试和验收的考量
    check: rejects
    calls: [{downscale_factor: 2.5}, {downscale_factor: 0}, {downscale_factor: -2}, {downscale_factor: 4},
        {downscale_factor: 5}, {data_format: NWHC}, {x: {shape: [3, 8, 10]}}]
parts:
  layer:
    declares: PixelUnshuffle(downscale_factor, data_format='NCHW', name=None)
    call: self(x)
    bindings:
      paddle: paddle.nn.PixelUnshuffle
      torch: torch.nn.PixelUnshuffle(downscale_factor)(x)
