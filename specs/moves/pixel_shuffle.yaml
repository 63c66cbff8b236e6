op: pixel_shuffle
summary: An image whose channels are spread over blocks of pixels.
follows: Paddle 3.3, paddle.nn.functional.pixel_shuffle
signature: pixel_shuffle(x, upscale_factor, data_format='NCHW', name=None)
family: rearranging
oracle: arrangements:pixel_shuffle
dtypes: [float32, float64, bfloat16]
shares: []
bindings:
  paddle: paddle.nn.functional.pixel_shuffle
  torch: torch.nn.functional.pixel_shuffle(x, upscale_factor)
domain:
  shapes:
    - (b, 4*c, h, w) with upscale_factor=2
    - (b, 9*c, h, w) with upscale_factor=3
    - (b, h, w, 4*c) with upscale_factor=2, data_format='NHWC'
regions:
  typical: {upscale_factor: 2, shapes: [[2, 8, 3, 5]]}
