# max, min, argmax and argmin.
family: core
kind: array
tensors: [x]
dtypes: [float32, float64, float16, bfloat16, int32, int64, uint8]
accuracy: {contract: exact}
regions:
  typical: {x: "uniform(-99, 99)", axis: -1, dims: &rows [{batch: 12, length: 131}]}
  negative: {x: ["uniform(-99, -1)", "uniform(1, 99)"], axis: -1, dims: *rows}
  whole-range: {x: anywhere(), axis: -1, dims: *rows}
  close: {x: "nudged(by_line(anywhere()), 3)", axis: -1, dims: *rows}
  ties: {x: "integers(0, 3)", axis: [-1, 0, null], dims: *rows}
  ends: {x: ["by_line(choice(-inf, inf, max, -max))", "choice(-inf, inf, max, -max, 0)"], axis: -1, dims: *rows}
  each-place: {x: "every_position(uniform(1, 9), choice(0, 99))", axis: -1, shapes: [[262, 131]]}
  with-nan:
    x: ["every_position(normal(), choice(nan))", "some_lines(normal(), choice(nan, inf, -inf))"]
    axis: [-1, 0]
    shapes: [[40, 67]]
    dtypes: [float32, float64, float16, bfloat16]
  long: {x: [anywhere(), "integers(0, 99)"], axis: -1, dims: [{batch: 2, length: 70001}]}
clauses:
  values:
    says: It finds the extreme of each line, and the first of equals.
    source: math
    regions: [typical, negative, whole-range, close, ties, ends, each-place, long]
    graph_regions: [typical, ties]
    graph_sample: 1
  nan: {says: A NaN beats every number., source: math, regions: [with-nan], graph_sample: 1}
  structure: {source: math}
