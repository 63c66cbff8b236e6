op: bitwise_invert
summary: Each bit flipped.
follows: Array API 2024.12, elementwise functions, bitwise_invert
signature: bitwise_invert(x, name=None)
family: unary
oracle: arithmetic:bitwise_invert
dtypes: [int32, int64, int8, int16, uint8, bool]
optional_dtypes: [int8, int16, uint8, bool]
bindings:
  paddle: paddle.bitwise_invert
  torch: torch.bitwise_not(x)
  tensorflow: tensorflow.bitwise.invert(x)
  jax: jax.numpy.bitwise_invert(x)
  scipy: numpy.bitwise_invert(x)
regions: {typical: {x: "integers(-9, 9)"}}
