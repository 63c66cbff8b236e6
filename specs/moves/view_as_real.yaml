op: view_as_real
summary: as_real, under torch's name.
follows: Paddle 3.3, paddle.view_as_real
signature: view_as_real(x)
family: rearranging
oracle: arrangements:as_real
outputs: {out: real}
dtypes: [complex64, complex128]
bindings:
  paddle: paddle.view_as_real
regions:
  typical: {shapes: [[5, 7]]}
clauses:
  structure: {dtypes: [complex64]}
  structure-gradient: {dtypes: [complex64]}
