op: conv2d_transpose
summary: The transpose of conv2d, which spreads each element over a window.
follows: Paddle 3.3, paddle.nn.functional.conv2d_transpose
signature: conv2d_transpose(x, weight, bias=None, stride=1, padding=0, output_padding=0, dilation=1, groups=1,
  output_size=None, data_format='NCHW', name=None)
family: convolution
oracle: windows:conv_transpose
excludes:
  padding=SAME: &named Frameworks do not agree on the size that a name gives a transposed convolution.
  padding=VALID: *named
  output_size=number: It is a short form of what is checked.
bindings:
  paddle: paddle.nn.functional.conv2d_transpose
  torch: torch.nn.functional.conv_transpose2d(x, weight, bias, stride, padding, output_padding, groups, dilation)
domain:
  shapes:
    - (b, g*c, h, w), (g*c, o, r, s), (g*o)
    - (b, h, w, g*c), (g*c, o, r, s), (g*o) with data_format='NHWC'
  arguments: {groups: size(g), stride: [1, 2, [3, 2]], padding: [0, 1, [1, 0]], output_padding: [0, 1, [1, 0]],
    dilation: [1, 2, [2, 1]]}
  where: [g >= 1, c >= 1, o >= 1, output_padding < stride, r >= 1, h > 2 * padding, s >= 1, w > 2 * padding]
  longest: {r: 3, s: 3, g: 33, c: 257, o: 257, b: 257}
  work: 100000
regions:
  typical: {bias: normal(), weight: normal(), stride: 2, padding: 1, dims: [{b: 2, g: 1, c: 4, o: 3, h: 6, w: 7, r: 3,
    s: 2}]}
  options: {like: typical, padding: 0, output_size: [[14, 15]]}
  more-options: {like: typical, dilation: 2, groups: 2, output_size: [[14, 13]], dims: [{b: 2, g: 2, c: 4, o: 3, h: 6,
    w: 7, r: 3, s: 2}]}
