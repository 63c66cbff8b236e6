op: divide
summary: The quotient.
follows: Array API 2024.12, elementwise functions, divide
signature: divide(x, y, name=None)
family: product
oracle: arithmetic:divide
dtypes: [float32, float64, float16, bfloat16, complex64, complex128]
bindings:
  paddle: paddle.divide
  torch: torch.divide(x, y)
  tensorflow: tensorflow.math.divide(x, y)
  jax: jax.numpy.divide(x, y)
  scipy: numpy.divide(x, y)
parts:
  rounding_mode:
    like: option
    signature: divide_to_whole(x, y, rounding_mode)
    oracle: arithmetic:divide_to_whole
    dtypes: [float32, float64, int64]
    bindings:
      paddle: paddle.divide(x, y, rounding_mode=rounding_mode)
      torch: torch.divide(x, y, rounding_mode=rounding_mode)
    every_region: {rounding_mode: [trunc, floor]}
    regions:
      typical: {x: "signed(uniform(9, 99))", y: "signed(uniform(2, 9))"}
      multiples: {x: "nudged(3 * integers(-12, 12))", y: "signed(choice(3))", shapes: [[131]]}
      whole-range: {y: nonzero(anywhere())}
    clauses:
      values:
        says: The quotient, exact or rounded, is cut towards zero by trunc, and downwards by floor.
        regions: [typical, multiples, whole-range]
      gradient: null
      complex-range: null
