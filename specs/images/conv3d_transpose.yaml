op: conv3d_transpose
summary: The transpose of conv3d, which spreads each element over a window.
follows: Paddle 3.3, paddle.nn.functional.conv3d_transpose
signature: conv3d_transpose(x, weight, bias=None, stride=1, padding=0, output_padding=0, groups=1, dilation=1,
  output_size=None, data_format='NCDHW', name=None)
family: convolution
oracle: windows:conv_transpose
excludes:
  padding=SAME: &named Frameworks do not agree on the size that a name gives a transposed convolution.
  padding=VALID: *named
  padding=NCDHW: &same Paddle's manual names it by mistake.
  padding=NDHWC: *same
  output_size=number: It is a short form of what is checked.
  data_format=NCHW: *same
  data_format=NHWC: *same
bindings:
  paddle: paddle.nn.functional.conv3d_transpose
  torch: torch.nn.functional.conv_transpose3d(x, weight, bias, stride, padding, output_padding, groups, dilation)
domain:
  shapes:
    - (b, g*c, d, h, w), (g*c, o, q, r, s), (g*o)
    - (b, d, h, w, g*c), (g*c, o, q, r, s), (g*o) with data_format='NDHWC'
  arguments: {groups: size(g), stride: [1, 2, [3, 2, 2]], padding: [0, 1, [1, 0, 1]],
    output_padding: [0, 1, [1, 0, 1]], dilation: [1, 2, [2, 1, 2]]}
  where: [g >= 1, c >= 1, o >= 1, output_padding < stride, q >= 1, d > 2 * padding, r >= 1, h > 2 * padding, s >= 1,
    w > 2 * padding]
  longest: {q: 3, r: 3, s: 3, g: 33, c: 257, o: 257, b: 257}
  work: 100000
regions:
  typical: {bias: normal(), weight: normal(), stride: 2, padding: 1, dims: [{b: 2, g: 1, c: 4, o: 3, d: 4, h: 5, w: 6,
    q: 2, r: 3, s: 2}]}
  options: {like: typical, padding: 0, output_size: [[9, 12, 13]]}
  more-options: {like: typical, dilation: 2, groups: 2, output_size: [[8, 11, 12]], dims: [{b: 1, g: 2, c: 2, o: 3,
    d: 4, h: 5, w: 6, q: 2, r: 3, s: 2}]}
