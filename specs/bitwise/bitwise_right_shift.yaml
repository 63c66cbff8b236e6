op: bitwise_right_shift
summary: The bits of x, moved right by y places.
rfc: 20230927_api_design_for_bitwise_shift.md
follows: Array API 2024.12, elementwise functions, bitwise_right_shift
signature: bitwise_right_shift(x, y, is_arithmetic=True)
family: shift
oracle: arithmetic:bitwise_right_shift
readings:
  - When all the bits of a negative x are shifted out, one formula of the RFC gives 1. Its text and its references give
      -1, which we take.
bindings:
  paddle: paddle.bitwise_right_shift
  torch: {call: "torch.bitwise_right_shift(x, y)", inplace: x.bitwise_right_shift_(y)}
  tensorflow: tensorflow.bitwise.right_shift(x, y)
  jax: jax.numpy.bitwise_right_shift(x, y)
  scipy: numpy.bitwise_right_shift(x, y)
