op: tan
summary: The tangent.
follows: Array API 2024.12, elementwise functions, tan
signature: tan(x, name=None)
family: periodic
oracle: elementary:tan
bindings:
  paddle: paddle.tan
  torch: torch.tan(x)
  tensorflow: tensorflow.math.tan(x)
  jax: jax.numpy.tan(x)
  scipy: numpy.tan(x)
clauses:
  gradient: {accuracy: {contract: scaled, budget: 32, scale: 1, reason: "Far from the real axis 1 + y^2 cancels."}}
