op: searchsorted
summary: Where each value would be put in a sorted line.
follows: Array API 2024.12, searching functions, searchsorted
signature: searchsorted(sorted_sequence, values, out_int32=False, right=False, name=None)
family: core
oracle: searching:searchsorted
kind: array
tensors: [sorted_sequence, values]
outputs: {out: int64}
dtypes: [float32, float64, float16, bfloat16, int32, int64]
accuracy: {contract: exact}
bindings:
  paddle: paddle.searchsorted
  torch: torch.searchsorted(sorted_sequence, values, right=right)
  jax:
    call: "jax.numpy.searchsorted(sorted_sequence, values, side=right)"
    values: &side {right: {false: left, true: right}}
  scipy: {call: "numpy.searchsorted(sorted_sequence, values, side=right)", values: *side}
domain:
  shapes: ["(n), (..., k)", "(..., n), (..., k)"]
  arguments: {right: [false, true], out_int32: [false]}
  independent: [..., k]
  longest: {n: 1100, k: 1100}
  values: [typical, ties]
regions:
  typical: &line
    sorted_sequence: "ordered(uniform(-99, 99))"
    values: "uniform(-120, 120)"
    right: [false, true]
    shapes: [{sorted_sequence: [67], values: [131]}]
  ties: {<<: *line, sorted_sequence: "ordered(integers(-9, 9))", values: "integers(-10, 10)"}
  close: {<<: *line, sorted_sequence: ordered(anywhere()), values: nudged(among(sorted_sequence))}
  ends:
    <<: *line
    sorted_sequence: "ordered(choice(-inf, -max, 0, max, inf))"
    values: "choice(-inf, -max, -0.0, 1, max, inf)"
clauses:
  values:
    says: "It is the first such place, or with right the last."
    source: math
    regions: [typical, ties, close, ends]
  structure: {source: math}
parts:
  unsorted:
    like: option
    signature: search_unsorted(sorted_sequence, values, side)
    oracle: searching:search_unsorted
    outputs: {out: int32}
    dtypes: [float32, int64]
    bindings:
      paddle: paddle.searchsorted(sorted_sequence, values, True, side=side, sorter=paddle.argsort(sorted_sequence))
      torch: torch.searchsorted(sorted_sequence, values, out_int32=True, side=side,
        sorter=torch.argsort(sorted_sequence))
      jax: jax.numpy.searchsorted(sorted_sequence, values, side, jax.numpy.argsort(sorted_sequence))
      scipy: numpy.int32(numpy.searchsorted(sorted_sequence, values, side, numpy.argsort(sorted_sequence)))
    domain: {arguments: {side: [left, right]}}
    every_region: {sorted_sequence: "integers(-9, 9)", values: "integers(-10, 10)", side: [left, right]}
    regions: {batch: {shapes: [{sorted_sequence: [3, 17], values: [3, 5]}]}}
    clauses:
      values: {says: "The line may come in the order that sorter gives, side names the end, and the places are int32."}
      batch: {says: Each line of a batch has its own order., source: convention, regions: [batch], graph_sample: 0}
      gradient: null
