op: remainder_
summary: Overwrites x with x - y floor(x / y), which has the sign of y.
rfc: 20220708_api_design_for_remainder_.md
signature: remainder_(x, y, name=None)
call: (remainder_(x, y), x)[1]
family: division
oracle: arithmetic:remainder
updates: [x]
graphs: false
readings:
  - What is judged is x after the call. Like Paddle's other in-place forms, it is for the dynamic graph alone.
  - The RFC promises no backward pass.
bindings:
  paddle: paddle.remainder_
  torch: torch.Tensor.remainder_
domain: {broadcast: [y], equal: [x, y], scalars: [y]}
clauses:
  signature: {says: The parameters are those of remainder., source: rfc, section: 命名与参数设计, check: signature}
  method: {says: The Tensor method does what the function does., source: rfc, section: 功能目标, via: method}
  inputs-unchanged: {says: The call does not modify y.}
  gradient: null
  growing:
    says: A y that would give x another shape is refused.
    source: review
    check: rejects
    calls: [{x: [1], y: [2, 3]}, {x: [1], y: [[2]]}]
