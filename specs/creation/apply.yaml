op: apply
summary: A Python function applied to a tensor; apply_ does it in place.
rfc: 20231126_api_design_for_apply.md
signature: apply(x, func)
kind: array
tensors: [x]
dtypes: [float32, float64, int64, complex64, complex128]
optional_dtypes: [complex64, complex128]
oracle: higher_order:apply
accuracy: {contract: exact}
readings:
  - It exists only as a Tensor method, so x is the tensor that it is called on. The parameter is
    `callable` in the RFC's text and `func` in its code, which was built.
  - The RFC says both that func gets each element and that it gets the whole tensor. Its code
    passes the whole tensor, so we ask for that, but only under --strict.
  - Its dynamic-graph code refuses a tensor that needs no gradient. Its text, its tests and its
    static-graph code refuse one that does, and we follow those.
  - It names no dtypes, so we check the commonest. It keeps apply_ to the dynamic graph.

bindings:
  paddle: x.apply
  torch: {inplace: x.apply_(func), note: "It calls func once for each element, and has no apply."}

domain: {shapes: (...) -> (...), independent: [], values: [typical, whole-range, special]}
regions:
  typical: {x: "pairs(integers(-99, 99), integers(-9, 9))", func: ["@affine", "@square", "@negate"], shapes: [[5, 7]]}
  whole-range: {x: "pairs(anywhere(), anywhere())", func: "@negate", shapes: [[5, 7]]}
  sizes: {x: "integers(-99, 99)", func: "@affine", shapes: [[1], [2, 1, 3, 2, 3], [70001]],
      dtypes: &reals [float32, float64, int64]}
  special: {x: special(), func: "@negate", shapes: [[5, 7]], dtypes: [float32, float64]}
  whole-tensor: {x: "integers(-99, 99)", func: "@below-max", shapes: [[5, 7]], dtypes: *reals}

use: [common]
sources:
  动态图: [signature, zero-dim]
  静态图: [graph]
  convention: [dtypes]
  功能目标: [inputs-unchanged, values, inplace]
  API实现方案: [whole-tensor]
  测试和验收的考量: [needs-gradient]
clauses:
  structure: {dtypes: *reals}
  values:
    says: apply returns func(x).
    regions: [typical, whole-range, special, sizes]
  inplace:
    says: apply_ leaves func(x) in x.
    via: inplace
    regions: [typical, whole-range, special, sizes]
    graph_sample: 0
  inplace-strided:
    says: apply_ on a view leaves func(x) in the view.
    source: convention
    via: inplace-strided
    sample: 1
    graph_sample: 0
  inplace-shapes:
    says: apply_ takes 0-d and empty input.
    source: review
    via: inplace
    shapes: [[], [2, 0, 3]]
    sample: 1
    graph_sample: 0
  whole-tensor:
    says: func is called once, on the whole tensor.
    regions: [whole-tensor]
    strict: true
  zero-dim: {says: 0-d input gives a 0-d result., shapes: [[]]}
  empty: {says: Empty input gives an empty result., source: review, shapes: [[0], [2, 0, 3]], sample: 1}
  needs-gradient:
    says: A tensor that needs a gradient is refused.
    check: rejects
    calls: [{x: needs-grad}]
    dtypes: [float32, float64]
  bad-function:
    says: What is not callable is refused, and an exception in func reaches the caller.
    source: convention
    check: rejects
    calls: [{func: 3}, {func: "@failing"}]
    dtypes: [float32]
  bad-result:
    says: A func that returns no tensor gives a value or an exception, never a crash.
    source: review
    check: survives
    calls: [{func: "@number"}, {func: "@nothing"}]
    dtypes: [float32]
waivers: [{clause: dtypes, dtypes: [complex64, complex128], reason: nobody has promised complex numbers}]
