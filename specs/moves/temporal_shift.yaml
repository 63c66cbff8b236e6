op: temporal_shift
summary: Clips in which some channels come from the frame before, and some from the one after.
follows: Paddle 3.3, paddle.nn.functional.temporal_shift
signature: temporal_shift(x, seg_num, shift_ratio=0.25, name=None, data_format='NCHW')
family: rearranging
oracle: arrangements:temporal_shift
dtypes: [float32, float64]
shares: []
bindings:
  paddle: paddle.nn.functional.temporal_shift
domain:
  shapes:
    - (3*b, c, h, w) with seg_num=3
    - (2*b, h, w, c) with seg_num=2, data_format='NHWC'
  arguments: {shift_ratio: [0.25, 0.125]}
regions:
  typical: {seg_num: 3, shapes: [[6, 8, 2, 3]]}
