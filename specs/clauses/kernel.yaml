# For the operators that models are made of. They have no RFC, so mathematics binds everyone alike.
dtypes:
  says: Every dtype works, but for those that a framework never promised.
  source: convention
  check: dtypes
output:
  says: Each output has the promised shape and dtype.
  source: convention
  check: output
graph:
  says: It works in a static graph as in a dynamic one.
  source: convention
  check: graph
strided:
  says: The result depends on the values alone, and not on their strides.
  source: math
  via: strided
  sample: 1
  graph_sample: 0
inputs-unchanged:
  says: The call neither modifies its inputs nor returns a view of them.
  source: convention
  check: unchanged
