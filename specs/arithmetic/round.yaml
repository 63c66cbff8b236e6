op: round
summary: The nearest whole number, and of two the even one.
follows: Array API 2024.12, elementwise functions, round
signature: round(x, name=None)
family: rounding
oracle: comparisons:round_to_even
dtypes: [float32, float64, float16, bfloat16, complex64, complex128, int8, int16, int32, int64, uint8]
bindings:
  paddle: paddle.round
  torch: torch.round(x)
  tensorflow: tensorflow.math.round(x)
  jax: jax.numpy.round(x)
  scipy: numpy.round(x)
parts:
  decimals:
    like: option
    signature: round_to_decimals(x, decimals)
    oracle: comparisons:round_to_decimals
    dtypes: [float32, float64, int32]
    accuracy: {contract: ulp}
    bindings:
      paddle: paddle.round
      torch: torch.round(x, decimals=decimals)
      jax: jax.numpy.round(x, decimals)
      scipy: numpy.round(x, decimals)
      mlx: mx.round(x, decimals)
    regions:
      typical: {x: "uniform(-999, 999)", decimals: [2, -1], shapes: [[131]]}
      halves: {x: ["integers(-99, 99) / 8", "5 * integers(-99, 99)"], decimals: [2, -1], repeat: 1}
    clauses:
      values:
        says: It is the nearest multiple of 10^-decimals, and of two the even one. Beside a tie, either will do.
        regions: [typical, halves]
      gradient: null
      complex-special-values: null
