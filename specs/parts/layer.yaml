# The layer around a function. It is held to the function's own cases, but for the costly ones that
# could only show again what the function does.
use: [class]
regions: {long: null}
clauses:
  signature: {says: "The layer has the RFC's names, order and defaults."}
  output: {says: Its result has the promised shape and dtype.}
  every-gradient: null
  forward-mode: null
  second-derivative: null
  forward-twice: null
