op: geglu
summary: gelu(x) times y, or of the two halves of x.
follows: Shazeer, GLU Variants Improve Transformer (2020)
signature: geglu(x, y=None, approximate=False)
family: gated-unit
oracle: fusions:geglu
readings:
  - With approximate, it is the form of gelu with tanh. Both forms add 1 to a function, and may lose the lower tail.
  - A kernel may round gelu(x) to a half type before the product, as Gemma's code does, unless the check is strict.
  - The gate is the first half, as in swiglu. Some libraries take the second.
domain:
  arguments: {approximate: [false, true]}
regions:
  typical: {approximate: [false, true]}
clauses:
  values: {says: "It is gelu(x) y in the form that is asked for, also where x^3 overflows."}
parts:
  halves: {call: "geglu(x, None, approximate)"}
