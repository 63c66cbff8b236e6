op: qr
summary: Orthonormal columns, and an upper triangle.
follows: Array API 2024.12, linear algebra extension, qr
signature: qr(x, mode='reduced', name=None)
family: factorisation
oracle: factorisations:qr
factors: qr
outputs: {product: same, gram: same, misplaced: int64}
excludes: {mode=r: "It gives R alone, which is not unique, and factors are judged by their product."}
bindings:
  paddle: paddle.linalg.qr
  torch: torch.linalg.qr(x, mode)
  tensorflow: tensorflow.linalg.qr(x)
  jax: jax.numpy.linalg.qr(x, mode)
  scipy: numpy.linalg.qr(x, mode)
domain:
  shapes: "(..., m, n)"
  arguments: {mode: [reduced, complete]}
  values: [typical]
  longest: {m: 129, n: 129}
  work: 9000
