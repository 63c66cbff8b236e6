op: neg
summary: "-x, by way of a product."
follows: Paddle 3.3, paddle.neg
signature: neg(x, name=None)
family: unary
oracle: arithmetic:negative
dtypes: [float32, float64, complex64, complex128, int64]
bindings:
  paddle: paddle.neg
