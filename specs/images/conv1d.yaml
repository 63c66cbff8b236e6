op: conv1d
summary: The cross-correlation of signals with filters.
follows: Paddle 3.3, paddle.nn.functional.conv1d
signature: conv1d(x, weight, bias=None, stride=1, padding=0, dilation=1, groups=1, data_format='NCL', name=None)
family: convolution
oracle: windows:conv1d
bindings:
  paddle: paddle.nn.functional.conv1d
  torch:
    call: torch.nn.functional.conv1d(x, weight, bias, stride, padding, dilation, groups)
    values: {padding: {SAME: same, VALID: valid}}
domain:
  shapes:
    - (b, g*c, w), (g*o, c, r), (g*o)
    - (b, w, g*c), (g*o, c, r), (g*o) with data_format='NLC'
  arguments: {groups: size(g), stride: [1, 2, [3]], padding: [0, 1, [2]], dilation: [1, 2, [2]]}
  where: [g >= 1, c >= 1, o >= 1, r >= 1, w > dilation * (r - 1)]
  longest: {r: 5, g: 33, c: 257, o: 257, b: 257}
regions:
  typical: {bias: normal(), weight: normal(), padding: 1, dims: [{b: 2, g: 1, c: 4, o: 3, w: 19, r: 3}]}
  options: {like: typical, padding: [SAME, VALID]}
