op: conv1d_transpose
summary: The transpose of conv1d, which spreads each element over a window.
follows: Paddle 3.3, paddle.nn.functional.conv1d_transpose
signature: conv1d_transpose(x, weight, bias=None, stride=1, padding=0, output_padding=0, groups=1, dilation=1,
  output_size=None, data_format='NCL', name=None)
family: convolution
oracle: windows:conv_transpose
excludes:
  padding=SAME: &named Frameworks do not agree on the size that a name gives a transposed convolution.
  padding=VALID: *named
  output_size=number: It is a short form of what is checked.
bindings:
  paddle: paddle.nn.functional.conv1d_transpose
  torch: torch.nn.functional.conv_transpose1d(x, weight, bias, stride, padding, output_padding, groups, dilation)
domain:
  shapes:
    - (b, g*c, w), (g*c, o, r), (g*o)
    - (b, w, g*c), (g*c, o, r), (g*o) with data_format='NLC'
  arguments: {groups: size(g), stride: [1, 2, [3]], padding: [0, 1, [1]], output_padding: [0, 1, [1]],
    dilation: [1, 2, [2]]}
  where: [g >= 1, c >= 1, o >= 1, output_padding < stride, r >= 1, w > 2 * padding]
  longest: {r: 5, g: 33, c: 257, o: 257, b: 257}
  work: 100000
regions:
  typical: {bias: normal(), weight: normal(), stride: 2, padding: 1, dims: [{b: 2, g: 1, c: 4, o: 3, w: 19, r: 3}]}
  options: {like: typical, padding: 0, output_size: [[40]]}
  more-options: {like: typical, dilation: 2, groups: 2, output_size: [[40]], dims: [{b: 2, g: 2, c: 4, o: 3, w: 19,
    r: 3}]}
