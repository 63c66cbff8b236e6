op: subtract
summary: The difference.
follows: Array API 2024.12, elementwise functions, subtract
signature: subtract(x, y, name=None)
family: arithmetic
oracle: arithmetic:subtract
bindings:
  paddle: paddle.subtract
  torch: torch.subtract(x, y)
  tensorflow: tensorflow.math.subtract(x, y)
  jax: jax.numpy.subtract(x, y)
  scipy: numpy.subtract(x, y)
parts:
  alpha:
    like: option
    signature: subtract_multiple(x, y, alpha)
    oracle: arithmetic:subtract_multiple
    kind: array
    dtypes: [float32, float64, complex64, int64]
    accuracy: {contract: accumulated}
    bindings: {paddle: "paddle.subtract(x, y, alpha=alpha)", torch: "torch.subtract(x, y, alpha=alpha)"}
    regions:
      typical: {alpha: [3, -2, 0], shapes: [[5, 7], {x: [5, 7], y: [7]}]}
      fractions: {alpha: [0.3, -1.0e-9], shapes: [[131]], dtypes: [float32, float64, complex64]}
    clauses:
      values: {says: It is x - alpha y., regions: [typical, fractions]}
      gradient: {accuracy: null}
