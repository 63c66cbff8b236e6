op: sparse_divide
summary: The quotient of two sparse tensors, element by element.
rfc: 20220329_api_design_for_sparse_divide.md
signature: sparse_divide(x, y, layout)
declares: divide(x, y, name=None)
call: densely(divide, stored(x, layout), stored(y, layout))
family: sparse-arithmetic
oracle: sparse:divide
dtypes: [float32, float64, complex64, complex128]
readings:
  - The RFC names no dtypes. These are the ones that Paddle's manual lists, less the integers,
      which have no quotient where y stores nothing.
  - Where y stores nothing the divisor is 0, so the result is an infinity or NaN. A complex result is left open there.
bindings: {paddle: paddle.sparse.divide}
regions:
  full-divisor: {like: typical, y: "pairs(signed(uniform(1, 9)), signed(uniform(1, 9)))"}
  nothing-stored: {y: "thinned(uniform(1, 9))"}
  nothing-in-y: {x: [choice(0), "thinned(uniform(1, 9))"], dtypes: [float32, float64]}
sources: {底层OP设计: [values, nothing-stored, stored-zeros]}
clauses:
  full-divisor: {says: "Where y stores everything, it is the plain quotient.", source: math, regions: [full-divisor]}
  gradient: {regions: [typical, patterns, same-places, full-divisor]}
  no-trap:
    says: Dividing integers by an entry that is not stored gives a value or an exception.
    source: math
    check: survives
    calls: [{x: {values: [[6, 1]], dtype: int32}, y: {values: [[2, 0]], dtype: int32}}]
    dtypes: [float32]
parts: {csr: {}}
