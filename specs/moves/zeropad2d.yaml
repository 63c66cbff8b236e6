op: zeropad2d
summary: An image with a border of zeros.
follows: Paddle 3.3, paddle.nn.functional.zeropad2d
signature: zeropad2d(x, padding, data_format='NCHW', name=None)
family: rearranging
oracle: arrangements:zeropad2d
shares: []
excludes:
  padding=tensor: A tensor stands for the numbers that it holds, which are checked as such.
  padding=number: It is a short form of what is checked.
bindings:
  paddle: paddle.nn.functional.zeropad2d
domain:
  shapes:
    - (b, c, h, w)
    - (b, h, w, c) with data_format='NHWC'
  arguments: {padding: [[1, 2, 0, 3], [0, 0, 1, 1]]}
  where: [h >= 1, w >= 1]
regions:
  typical: {padding: [[1, 2, 0, 3]], shapes: [[2, 3, 4, 5]]}
