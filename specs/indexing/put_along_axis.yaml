op: put_along_axis
summary: A copy of arr, with values written or reduced into the places that indices name along an axis.
rfc: 20230918_api_design_for_put_along_axis.md
signature: put_along_axis(arr, indices, values, axis, reduce='assign', include_self=True, broadcast=None)
declares: put_along_axis(arr, indices, values, axis, reduce='assign', include_self=True)
call: put_along_axis(arr, indices, values, axis, reduce, include_self, broadcast=broadcast)
family: proposal
oracle: scatters:put_along_axis
kind: array
tensors: {arr: same, indices: int64, values: same}
dtypes: {cpu: &wide [float32, float64, int32, int64], cuda: [float32, float64, int32, int64, float16, bfloat16]}
accuracy: {contract: scaled}
readings:
  - The RFC has no parameter broadcast, which Paddle shipped, and is silent on negative indices. Either may be refused.
  - Of values assigned to one place, any may stay. They may split its gradient in any way, or get all of it each.
  - The RFC does not say how a mean of integers is rounded. It may be down or towards zero.
  - The RFC's gradient for amax and amin counts arr among the ties even if it is left out. We count only what is
      reduced.
bindings:
  paddle:
    call: paddle.put_along_axis
    inplace: paddle.Tensor.put_along_axis_
    note: its in-place form was shipped only as a method
  torch:
    call: torch.scatter_reduce(arr, axis, indices, values, reduce, include_self=include_self)
    values: {reduce: {add: sum, mul: prod, multiply: prod}}
    lacks: {reduce: [assign]}
domain:
  shapes: (...), (... along k), (... along k)
  arguments: {axis: axis(arr), include_self: [true, false]}
  where: [rank >= 1, -length <= indices < length]
  broadcast: [indices, values]
  scalars: [values]
  values: [typical, assigned, products, means, extremes]
regions:
  typical: &sums
    arr: &easy uniform(-99, 99)
    indices: ["positions(arr, axis)", "narrower(positions(arr, axis))"]
    values: *easy
    axis: -1
    reduce: add
    dims: &rows [{batch: 3, length: 7, k: 5}]
  assigned: &assigned
    arr: *easy
    indices: ["distinct_positions(arr, axis)", "narrower(distinct_positions(arr, axis))"]
    values: *easy
    axis: -1
    dims: *rows
  any-value:
    <<: *assigned
    arr: &hard "mix(anywhere(), special())"
    values: *hard
    reduce: assign
    include_self: &both [true, false]
  contested: {<<: *sums, indices: &crowd "repeated_positions(arr, axis)", reduce: assign}
  crowded: &crowded {<<: *sums, indices: *crowd, include_self: *both, dims: [{batch: 3, length: 7, k: 17}]}
  products: &products
    <<: *sums
    arr: &factor "signed(log(0.6, 1.7))"
    values: *factor
    reduce: [mul, multiply]
    include_self: *both
  zero-factors:
    <<: *products
    arr: "integers(-1, 2)"
    values: "integers(-1, 2)"
    reduce: mul
    dims: [{batch: 9, length: 3, k: 5}]
  means: {<<: *crowded, indices: "positions(arr, axis)", reduce: mean}
  extremes: &extremes {<<: *sums, reduce: [amax, amin], include_self: *both}
  ties: {<<: *extremes, arr: "integers(-1, 1)", indices: *crowd, values: "integers(-1, 1)"}
  whole-range: {<<: *extremes, arr: anywhere(), values: anywhere()}
  large-terms: {<<: *crowded, arr: &large "signed(log(max**0.5, max / 99))", values: *large, reduce: [add, mean]}
  special:
    <<: *crowded
    indices: "positions(arr, axis)"
    arr: &odd "sprinkle(normal(), choice(nan, inf, -inf), 0.3)"
    values: *odd
    reduce: [amax, add, mul, mean, amin]
    dtypes: [float32, float64]
  number: {<<: *assigned, values: [{python: 3.0}, {python: 0.1}], reduce: [assign, add], dtypes: [float32, float64]}
  whole-number: {<<: *assigned, values: {python: 3}, reduce: [assign, add], dtypes: [float32, float64]}
  negative: &negative
    arr: *factor
    indices: ["positions(arr, axis, 0.5)", "narrower(positions(arr, axis, 1))"]
    values: *factor
    axis: [-1, 0]
    reduce: add
    include_self: *both
    shapes: [[3, 4], [2, 17, 3]]
  negative-assigned: {<<: *negative, indices: "distinct_positions(arr, axis, 0.5)", reduce: assign}
  negative-products: {<<: *negative, reduce: mul}
  negative-means: {<<: *negative, reduce: mean}
  negative-extremes: {<<: *negative, reduce: [amax, amin]}
  corner: &corner
    <<: *negative
    indices: positions(arr, axis)
    reduce: [add, assign, mul, mean, amax, amin]
    broadcast: false
    shapes: [{arr: [4, 5], indices: [1, 3], values: [1, 3]}, {arr: [19, 6, 5], indices: [17, 4, 3], values: [17, 4, 3]}]
  spare-values: {<<: *corner, shapes: [{arr: [4, 5], indices: [2, 3], values: [3, 4]}]}
use: [common, method, inplace]
sources:
  命名与参数设计: [signature, dtypes, assign, number, inplace]
  底层OP设计: [ties, special]
  测试和验收的考量: [assign-gradient]
  convention: [negative, negative-gradient, unbroadcast, unbroadcast-gradient]
clauses:
  values:
    says: "Each place gets the sum, product or mean of what is sent to it, and of its own value if include_self."
    source: math
    regions: [typical, crowded, products, zero-factors, means, large-terms]
    dtypes: *wide
    graph_regions: [typical, means]
    graph_sample: 1
  extremes:
    says: "With amax or amin, it gets the extreme."
    source: math
    regions: [extremes, ties, whole-range]
    accuracy: &exact {contract: exact}
    graph_regions: [extremes]
    graph_sample: 1
  assign:
    says: "By default, it gets one of the values sent to it."
    regions: [assigned, any-value, contested]
    accuracy: *exact
    graph_regions: [assigned]
    graph_sample: 1
  special: {says: A NaN or an infinity spreads through every reduction., regions: [special], graph_sample: 0}
  number: {says: values may be a Python number., regions: [number], graph_sample: 0}
  whole-number:
    says: "A Python int for float values is refused, or works."
    source: convention
    regions: [whole-number]
    optional: true
    graph_sample: 0
  gradient:
    says: arr and values have their gradients.
    source: math
    check: gradient
    regions: [typical, crowded, products, zero-factors, means, extremes]
    dtypes: *wide
    graph_regions: [typical]
    graph_sample: 1
  assign-gradient:
    says: What is overwritten has no gradient.
    check: gradient
    regions: [assigned, contested]
    accuracy: *exact
    graph_sample: 0
  ties: {says: Equal extremes share the gradient evenly., check: gradient, regions: [ties], graph_sample: 0}
  negative: &optional
    says: A negative index counts from the end.
    regions: [negative, negative-assigned, negative-products, negative-means, negative-extremes]
    optional: true
    dtypes: *wide
    graph_sample: 0
  unbroadcast: &cut
    <<: *optional
    says: "With broadcast=False, the indices serve the corner of arr and of values that they cover."
    regions: [corner, spare-values]
  unbroadcast-gradient:
    <<: *cut
    says: "With broadcast=False, only that corner of values has a gradient."
    check: gradient
  negative-gradient:
    <<: *optional
    says: A negative index counts from the end in the gradient too.
    check: gradient
    risky: true
  out-of-range:
    risky: true
    says: An index out of range gives a value or an exception, never a crash.
    source: review
    check: survives
    calls:
      - {indices: [[1099511627776]], values: [[1]]}
      - {indices: [[-1099511627776]], values: [[1]]}
      - {indices: [[-1099511627776]], values: [[1]], broadcast: false}
    graph_sample: 0
  illegal:
    says: "An unknown reduction, and indices that are not integers, are refused."
    source: review
    check: rejects
    calls: [{reduce: median}, {indices: {values: [0], shape: [3, 5], dtype: float32}}]
    graph_sample: 0
waivers:
  - {clause: meaningless-calls, reason: "indices may cover only a corner of arr, which the domain cannot say"}
