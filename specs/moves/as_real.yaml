op: as_real
summary: The real and imaginary parts, on one more axis.
follows: Paddle 3.3, paddle.as_real
signature: as_real(x, name=None)
family: rearranging
oracle: arrangements:as_real
outputs: {out: real}
dtypes: [complex64, complex128]
bindings:
  paddle: paddle.as_real
  torch: torch.view_as_real(x)
regions:
  typical: {shapes: [[5, 7]]}
clauses:
  structure: {dtypes: [complex64]}
  structure-gradient: {dtypes: [complex64]}
