op: bitwise_left_shift
summary: The bits of x, moved left by y places.
rfc: 20230927_api_design_for_bitwise_shift.md
follows: Array API 2024.12, elementwise functions, bitwise_left_shift
signature: bitwise_left_shift(x, y, is_arithmetic=True)
family: shift
oracle: arithmetic:bitwise_left_shift
bindings:
  paddle: paddle.bitwise_left_shift
  torch: {call: "torch.bitwise_left_shift(x, y)", inplace: x.bitwise_left_shift_(y)}
  tensorflow: tensorflow.bitwise.left_shift(x, y)
  jax: jax.numpy.bitwise_left_shift(x, y)
  scipy: numpy.bitwise_left_shift(x, y)
