op: square_error_cost
summary: The squared difference of each element.
follows: Paddle 3.3, paddle.nn.functional.square_error_cost
signature: square_error_cost(input, label)
family: formula
oracle: objectives:square_error_cost
tensors: [input, label]
excludes:
  complex64: &other-dtype It is defined for real numbers.
  complex128: *other-dtype
bindings:
  paddle: paddle.nn.functional.square_error_cost
domain:
  shapes: (...), (...)
regions:
  typical: {label: normal(), shapes: [[5, 7]]}
