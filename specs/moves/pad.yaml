op: pad
summary: x with a border, which is constant or is taken from x.
follows: Paddle 3.3, paddle.nn.functional.pad
signature: pad(x, pad, mode='constant', value=0.0, data_format=None, pad_from_left_axis=True, name=None)
family: rearranging
oracle: arrangements:pad
dtypes: [float32, float64, bfloat16, complex64, complex128]
shares: []
excludes:
  data_format=NCL: &usual It is the default for its rank.
  data_format=NCHW: *usual
  data_format=NCDHW: *usual
  pad=tensor: A tensor stands for the numbers that it holds, which are checked as such.
bindings:
  paddle: paddle.nn.functional.pad
  torch: padded(x, pad, mode, value, pad_from_left_axis)
domain:
  shapes:
    - (b, c, w) with pad=[1, 2]
    - (b, c, h, w) with pad=[2, 1, 0, 2]
    - (b, c, d, h, w) with pad=[1, 0, 2, 1, 1, 1]
    - (b, w, c) with pad=[2, 1], data_format='NLC'
    - (b, h, w, c) with pad=[1, 2, 2, 0], data_format='NHWC'
    - (b, d, h, w, c) with pad=[0, 1, 1, 2, 2, 1], data_format='NDHWC'
  arguments: {mode: [constant, reflect, replicate, circular], value: [0.0, -1.5]}
  where: [w >= 3, h >= 3, d >= 3, c >= 1]
regions:
  typical: {pad: [[2, 1, 0, 2]], mode: [reflect, constant, replicate, circular], shapes: [[2, 3, 4, 5]]}
  options: {like: typical, pad: [[1, 2, 0, 3]], mode: constant, value: 2.5, pad_from_left_axis: false,
    shapes: [[4, 5], [17, 19]]}
  more-options: {like: typical, mode: [reflect, constant], data_format: NHWC, pad_from_left_axis: false,
    shapes: [[2, 5, 7, 4]]}
  from-the-left: {like: typical, pad: [[1, 2, 0, 3]], mode: constant, shapes: [[4, 5]]}
clauses:
  from-the-left: {says: A pair for every axis counts from the first axis., source: convention, regions: [from-the-left]}
  structure: {dtypes: [float32, float64]}
  structure-gradient: {dtypes: [float32, float64]}
