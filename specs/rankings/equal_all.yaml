op: equal_all
summary: Whether all elements are equal.
follows: Paddle 3.3, paddle.equal_all
signature: equal_all(x, y, name=None)
family: array-function
oracle: rankings:equal_all
tensors: [x, y]
outputs: {out: bool}
dtypes: [float32, float64, int64]
bindings:
  paddle: paddle.equal_all
  scipy: numpy.bool_(numpy.array_equal(x, y))
domain:
  shapes: (...), (...) -> ()
  equal: [x, y]
clauses:
  meaningless-calls: {check: survives, says: "Tensors of two shapes may be compared, and never crash."}
regions:
  typical: {y: [choice(1) * x, "sprinkle(choice(0), choice(1), 0) + x"], shapes: [[5, 67]]}
  ties: {like: typical, x: "integers(2**40, 2**41)", y: "sprinkle(choice(0), choice(1), 0) + x",
    dtypes: [float64, int64]}
  spread: {like: typical, y: x * choice(1), dtypes: [float32, float64]}
