op: add
summary: The sum.
follows: Array API 2024.12, elementwise functions, add
signature: add(x, y, name=None)
family: arithmetic
oracle: arithmetic:add
bindings:
  paddle: paddle.add
  torch: torch.add(x, y)
  tensorflow: tensorflow.math.add(x, y)
  jax: jax.numpy.add(x, y)
  scipy: numpy.add(x, y)
parts:
  alpha:
    like: option
    signature: add_multiple(x, y, alpha)
    oracle: arithmetic:add_multiple
    kind: array
    dtypes: [float32, float64, complex64, int64]
    accuracy: {contract: accumulated}
    bindings: {paddle: "paddle.add(x, y, alpha=alpha)", torch: "torch.add(x, y, alpha=alpha)"}
    regions:
      typical: {alpha: [3, -2, 0], shapes: [[5, 7], {x: [5, 7], y: [7]}]}
      fractions: {alpha: [0.3, -1.0e-9], shapes: [[131]], dtypes: [float32, float64, complex64]}
    clauses:
      values: {says: It is x + alpha y., regions: [typical, fractions]}
      gradient: {accuracy: null}
