op: add_n
summary: The sum of several tensors.
follows: Paddle 3.3, paddle.add_n
declares: add_n(inputs, name=None)
signature: add_n(a, b, c)
call: add_n([a, b, c])
family: formula
oracle: contractions:add_n
tensors: [a, b, c]
dtypes: [float32, float64, complex64, complex128]
bindings:
  paddle: paddle.add_n
  tensorflow: tensorflow.math.add_n
domain:
  shapes: (...), (...), (...)
regions:
  typical: {b: "pairs(normal(), normal())", c: "pairs(normal(), normal())", shapes: [[5, 7]]}
