op: log1p
summary: log(1 + x), without rounding the sum.
follows: Array API 2024.12, elementwise functions, log1p
signature: log1p(x, name=None)
family: cut-function
oracle: elementary:log1p
bindings:
  paddle: paddle.log1p
  torch: torch.log1p(x)
  tensorflow: tensorflow.math.log1p(x)
  jax: jax.numpy.log1p(x)
  scipy: numpy.log1p(x)
