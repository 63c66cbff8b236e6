# The layer around a function, which is held to the function's own cases.
use: [class]
clauses:
  signature: {says: "The layer has the RFC's names, order and defaults."}
  output: {says: Its result has the promised shape and dtype.}
