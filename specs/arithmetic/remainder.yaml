op: remainder
summary: x - y floor(x / y), which has the sign of y.
follows: Array API 2024.12, elementwise functions, remainder
signature: remainder(x, y, name=None)
family: division
oracle: arithmetic:remainder
bindings:
  paddle: paddle.remainder
  torch: torch.remainder(x, y)
  tensorflow: tensorflow.math.floormod(x, y)
  jax: jax.numpy.remainder(x, y)
  scipy: numpy.remainder(x, y)
clauses:
  signed-zeros:
    says: "A zero result has the sign of y, as in Python. C gives it that of x."
    source: convention
    strict: true
