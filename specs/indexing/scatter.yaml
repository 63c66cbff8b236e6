op: scatter
summary: A copy of x, with the slices that index names replaced by those of updates, or by their reduction.
rfc: 20230916_api_design_for_scatter.md
signature: scatter(x, index, updates, overwrite=True, axis=0, reduce='sum', include_self=False, name=None)
family: proposal
oracle: scatters:scatter
kind: array
tensors: {x: same, index: int64, updates: same}
dtypes: {cpu: &wide [float32, float64, int32, int64], cuda: [float32, float64, int32, int64, float16, bfloat16]}
accuracy: {contract: scaled}
readings:
  - The RFC's signature calls the default reduction sum, and its list add. Both are taken to mean the same.
  - Of slices that overwrite one place, any may stay. They may split its gradient in any way, or get all of it each.
  - The RFC is silent on negative indices, which may be refused, and on how a mean of integers is rounded.
bindings:
  paddle:
    call: paddle.scatter(x, index, updates, overwrite)
    inplace: paddle.scatter_(x, index, updates, overwrite)
    note: it was shipped without axis, reduce and include_self
domain:
  shapes:
    - "(n, a), (k), (k, a)"
    - "(n), (k), (k)"
    - "(n, a, b), (k), (k, a, b)"
    - "(n, a, b, c), (k), (k, a, b, c)"
    - "(n, a, b, c, d), (k), (k, a, b, c, d)"
    - "(n, a), (), (a)"
    - "(n), (), ()"
  arguments: {axis: [0], reduce: [sum], include_self: [false]}
  where: -n <= index < n
  independent: [a, b, c, d]
  values: [typical, summed]
regions:
  typical: &rows
    x: &easy uniform(-99, 99)
    index: ["distinct_positions(x, axis)", "narrower(distinct_positions(x, axis))"]
    updates: *easy
    axis: 0
    shapes: [{x: [7, 5], index: [4], updates: [4, 5]}]
  extreme: {<<: *rows, x: &hard "mix(anywhere(), special())", updates: *hard, overwrite: [true, false]}
  contested: {<<: *rows, index: "repeated_positions(x, axis)", overwrite: true}
  summed: &summed
    <<: *rows
    index: ["positions(x, axis)", "narrower(repeated_positions(x, axis))"]
    overwrite: false
    shapes: [{x: [7, 5], index: [9], updates: [9, 5]}]
  spare: {<<: *rows, overwrite: [true, false], shapes: [{x: [7, 5], index: [4], updates: [6, 5]}]}
  negative:
    <<: *summed
    index: ["positions(x, axis, 0.5)", "narrower(positions(x, axis, 1))"]
    overwrite: [true, false]
use: [common, method, inplace]
sources:
  命名与参数设计: [signature, dtypes, inplace, spare, spare-gradient]
  convention: [negative, negative-gradient]
clauses:
  values:
    says: Each slice that index names is overwritten.
    source: math
    regions: [typical, extreme, contested]
    accuracy: &exact {contract: exact}
    graph_regions: [typical]
    graph_sample: 1
  sums:
    says: "Unless overwrite, it becomes the reduction of what is sent to it."
    source: math
    regions: [summed]
    dtypes: *wide
    graph_sample: 1
  gradient:
    says: What is overwritten has no gradient.
    source: math
    check: gradient
    regions: [typical, contested]
    accuracy: *exact
    graph_regions: [typical]
    graph_sample: 1
  sums-gradient:
    says: Each term of a reduction has its gradient.
    source: math
    check: gradient
    regions: [summed]
    dtypes: *wide
    graph_sample: 1
  spare: &spare {says: updates may have more slices than index has entries., regions: [spare], graph_sample: 0}
  spare-gradient: {<<: *spare, says: Slices that are not used have the gradient 0., check: gradient}
  negative: &optional
    says: A negative index counts from the end.
    regions: [negative]
    optional: true
    dtypes: *wide
    graph_sample: 0
  negative-gradient: {<<: *optional, says: A negative index counts from the end in the gradient too., check: gradient}
  out-of-range:
    says: An index out of range is refused.
    source: rfc
    section: 命名与参数设计
    check: rejects
    risky: true
    graph_sample: 0
    calls: [{index: [0, 1, 2, 7]}, {index: [0, 1, 2, -8]}, {index: [0, 1, 2, 4294967296], overwrite: false}]
waivers:
  - {clause: meaningless-calls, reason: "updates may be longer than index, which the domain cannot say"}
parts:
  reducing:
    call: scatter(x, index, updates, overwrite, axis, reduce, include_self)
    bindings: {paddle: {note: "never shipped with axis, reduce and include_self"}}
    domain:
      shapes: (...), (k), (... along k)
      arguments: {axis: axis(x), include_self: [false, true]}
      where: [rank >= 1, -length <= index < length]
      independent: [...]
      values: [typical, summed, products]
    regions:
      summed: {reduce: [add, mean, amax, amin], include_self: [false, true]}
      products:
        x: &factor "signed(log(0.6, 1.7))"
        updates: *factor
        index: "positions(x, axis)"
        overwrite: false
        reduce: [mul, multiply]
    clauses:
      sums: {regions: [summed, products]}
      sums-gradient: {regions: [summed, products]}
