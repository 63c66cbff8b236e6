op: conv3d
summary: The cross-correlation of volumes with filters.
follows: Paddle 3.3, paddle.nn.functional.conv3d
signature: conv3d(x, weight, bias=None, stride=1, padding=0, dilation=1, groups=1, data_format='NCDHW', name=None)
family: convolution
oracle: windows:conv3d
bindings:
  paddle: paddle.nn.functional.conv3d
  torch:
    call: torch.nn.functional.conv3d(x, weight, bias, stride, padding, dilation, groups)
    values: {padding: {SAME: same, VALID: valid}}
domain:
  shapes:
    - (b, g*c, d, h, w), (g*o, c, q, r, s), (g*o)
    - (b, d, h, w, g*c), (g*o, c, q, r, s), (g*o) with data_format='NDHWC'
  arguments: {groups: size(g), stride: [1, 2, [3, 1, 2]], padding: [0, 1, [2, 0, 1]], dilation: [1, 2, [2, 1, 1]]}
  where: [g >= 1, c >= 1, o >= 1, q >= 1, d > dilation * (q - 1), r >= 1, h > dilation * (r - 1), s >= 1,
    w > dilation * (s - 1)]
  longest: {q: 3, r: 3, s: 3, g: 33, c: 257, o: 257, b: 257}
regions:
  typical: {bias: normal(), weight: normal(), padding: 1, dims: [{b: 2, g: 1, c: 4, o: 3, d: 4, h: 5, w: 6, q: 2, r: 3,
    s: 2}]}
  options: {like: typical, padding: [SAME, VALID]}
