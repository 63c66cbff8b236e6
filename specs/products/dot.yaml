op: dot
summary: The sum of products of two vectors, or of each pair of rows.
follows: Paddle 3.3, paddle.dot
signature: dot(x, y, name=None)
family: formula
oracle: contractions:dot
tensors: [x, y]
dtypes: [float32, float64, float16, bfloat16, complex64, complex128]
bindings:
  paddle: paddle.dot
  torch: dot_of_vectors(x, y)
domain:
  shapes:
    - (n), (n)
    - (m, n), (m, n)
regions:
  typical: {y: "pairs(normal(), normal())", shapes: [[200], [19, 7]]}
  long: {like: typical, x: "uniform(0, 1)", y: "uniform(0, 1)", shapes: [[32768]]}
