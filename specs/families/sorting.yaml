# sort and argsort.
family: core
kind: array
tensors: [x]
dtypes: [float32, float64, float16, bfloat16, int32, int64, uint8]
accuracy: {contract: exact}
domain:
  shapes: (...)
  arguments: {axis: axis(x), descending: [false, true], stable: [false, true]}
  values: [typical, ties]
regions:
  typical: {x: "uniform(-99, 99)", dims: &rows [{batch: 6, length: 131}]}
  whole-range: {x: anywhere(), descending: &both [false, true], dims: *rows}
  close: {x: "nudged(by_line(anywhere()), 40)", stable: true, dims: *rows}
  ties: {x: "integers(0, 5)", descending: *both, stable: *both, dims: *rows}
  ends: {x: "choice(-inf, inf, max, -max, 0, 1)", descending: *both, stable: true, dims: *rows}
  with-nan: {x: "sprinkle(normal(), choice(nan, inf))", descending: *both, stable: true, dims: *rows, dtypes: [float32, float64]}
  long: {x: "mix(anywhere(), integers(0, 99))", stable: true, dims: [{batch: 1, length: 70001}]}
clauses:
  values:
    says: It orders each line; if stable, equal values keep their order, descending too.
    source: math
    regions: [typical, whole-range, close, ties, ends, long]
    graph_regions: [typical, ties]
    graph_sample: 1
  nan: {says: NaN counts as the largest. The standard leaves that open., source: convention, regions: [with-nan], strict: true}
  structure: {source: math}
