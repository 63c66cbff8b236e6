op: index_put
summary: A copy of x with values written at pairs of indices, or added there.
follows: Paddle 3.3, paddle.index_put
declares: index_put(x, indices, value, accumulate=False, name=None)
signature: index_put(x, rows, columns, value, accumulate=False)
call: index_put(x, (rows, columns), value, accumulate)
family: formula
oracle: lookups:index_put
tensors: {x: same, rows: int64, columns: int64, value: same}
dtypes: [float32, float64, complex64, complex128]
bindings:
  paddle: paddle.index_put
  torch: torch.index_put
domain:
  shapes:
    - (m, n), (k), (k), (k)
    - (m, n, j), (k), (k), (k, j)
    - (m, n), (k), (k), ()
  arguments: {accumulate: [true]}
  where: [m >= 1, n >= 1, -m <= rows < m, -n <= columns < n]
regions:
  typical: {value: "pairs(normal(), normal())", rows: "positions(x, 0, 0.3)", columns: "repeated_positions(x, 1, 0.3)",
    accumulate: true, shapes: [{x: [5, 7], rows: [19], columns: [19], value: [19]}]}
  options: {like: typical, rows: "distinct_positions(x, 0, 0.3)", accumulate: false, shapes: [{x: [9, 7], rows: [6],
    columns: [6], value: [6]}]}
