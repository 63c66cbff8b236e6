# Every spec that has a domain and a gradient gets these. Nobody has promised them, so a framework
# may lack any; one that it gives must be right.
every-gradient:
  says: The gradient of every output by every tensor is right, for an imaginary grad_out too.
  source: math
  check: gradient
  passes: every-gradient
  accuracy: &first
    contract: scaled
    budget: 32
    reason: A slope is a product of two function values, and each may be 8 ULP off.
  <<: &further {optional: true, sample: 2, graph_sample: 0}
forward-mode:
  says: The forward mode gives the derivative in the tangent's direction.
  source: math
  check: gradient
  passes: forward
  accuracy: {<<: *first}
  <<: *further
second-derivative:
  says: The gradient of the gradient is right.
  source: math
  check: gradient
  passes: reverse-twice
  accuracy: &second
    contract: scaled
    budget: 128
    reason: It is a sum of a few terms that partly cancel, each made like a slope.
  <<: *further
forward-twice:
  says: The forward mode, applied twice, gives the second derivative.
  source: math
  check: gradient
  passes: forward-twice
  accuracy: {<<: *second}
  <<: *further
