op: multiplex
summary: Each row from the tensor that index names for it.
follows: Paddle 3.3, paddle.multiplex
declares: multiplex(inputs, index, name=None)
signature: multiplex(a, b, c, index)
call: multiplex([a, b, c], index)
family: rearranging
oracle: lookups:multiplex
tensors: {a: same, b: same, c: same, index: int32}
dtypes: [float32, float64, complex64, complex128, int64]
shares: []
bindings:
  paddle: paddle.multiplex
domain:
  shapes: (m, n), (m, n), (m, n), (m, 1)
  where: [0 <= index <= 2]
regions:
  typical: {b: "pairs(normal(), normal())", c: "pairs(normal(), normal())", index: "integers(0, 2)",
    shapes: [{a: [5, 7], b: [5, 7], c: [5, 7], index: [5, 1]}]}
