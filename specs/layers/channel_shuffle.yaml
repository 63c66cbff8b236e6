op: channel_shuffle
summary: Interleaves groups of channels.
rfc: 20220317_api_design_for_ChannelShuffle.md
signature: channel_shuffle(x, groups, data_format='NCHW', name=None)
family: image-layout
oracle: image_layouts:channel_shuffle
bindings:
  paddle: paddle.nn.functional.channel_shuffle
  torch: torch.nn.functional.channel_shuffle(x, groups)
domain:
  shapes: ["(n, g*c, h, w)", "(n, h, w, g*c) with data_format='NHWC'"]
  arguments: {groups: size(g)}
  where: g >= 1
regions:
  typical: {dims: &images [{n: 2, g: 2, c: 3, h: 4, w: 5}, {n: 2, g: 4, c: 2, h: 3, w: 5}]}
  special: {dims: *images}
  channels-last: {x: normal(), data_format: NHWC, dims: *images}
clauses:
  values: {says: Channel i of group j goes to channel i groups + j.}
  refusals:
    says: The groups must be a positive integer that divides the channels, the format a known one, and x of rank 4.
    source: rfc
    section: 测试和验收的考量
    check: rejects
    calls: [{groups: 2.5}, {groups: 0}, {groups: -2}, {groups: 4}, {data_format: NWHC}, {x: {shape: [2, 6, 4]}}]
parts:
  layer:
    declares: ChannelShuffle(groups, data_format='NCHW', name=None)
    call: self(x)
    bindings:
      paddle: paddle.nn.ChannelShuffle
      torch: torch.nn.ChannelShuffle(groups)(x)
