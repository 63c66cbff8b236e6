op: view_as_complex
summary: as_complex, under torch's name.
follows: Paddle 3.3, paddle.view_as_complex
signature: view_as_complex(x)
family: rearranging
oracle: arrangements:as_complex
outputs: {out: complex}
dtypes: [float32, float64]
bindings:
  paddle: paddle.view_as_complex
domain:
  shapes: (..., 2)
  contiguous: true
regions:
  typical: {shapes: [[5, 7, 2]]}
clauses:
  strided: {optional: true}
