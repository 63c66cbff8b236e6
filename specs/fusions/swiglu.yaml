op: swiglu
summary: silu(x) times y, or of the two halves of x.
follows: Paddle 3.3, paddle.nn.functional.swiglu
signature: swiglu(x, y=None, name=None)
family: gated-unit
oracle: fusions:swiglu
readings:
  - A kernel may round silu(x) to a half type before the product, as Llama's code does, unless the check is strict.
bindings:
  paddle: paddle.nn.functional.swiglu
clauses:
  values: {says: "It is x sigmoid(x) y, also where exp(x) or exp(-x) overflows."}
parts:
  halves: {call: swiglu(x)}
