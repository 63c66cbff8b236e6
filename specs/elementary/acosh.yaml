op: acosh
summary: The inverse hyperbolic cosine.
follows: Array API 2024.12, elementwise functions, acosh
signature: acosh(x, name=None)
family: cut-function
oracle: elementary:acosh
bindings:
  paddle: paddle.acosh
  torch: torch.acosh(x)
  tensorflow: tensorflow.math.acosh(x)
  jax: jax.numpy.acosh(x)
  scipy: numpy.acosh(x)
regions:
  typical: {x: "pairs(uniform(1.5, 4), signed(uniform(0.2, 0.8)))"}
  unit: &complex {dtypes: [complex64, complex128]}
  small: *complex
