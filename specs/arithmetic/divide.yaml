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
