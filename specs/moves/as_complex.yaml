op: as_complex
summary: Complex numbers from the pairs along the last axis.
follows: Paddle 3.3, paddle.as_complex
signature: as_complex(x, name=None)
family: rearranging
oracle: arrangements:as_complex
outputs: {out: complex}
dtypes: [float32, float64]
bindings:
  paddle: paddle.as_complex
  torch: torch.view_as_complex(x.contiguous())
domain:
  shapes: (..., 2)
  contiguous: true
regions:
  typical: {shapes: [[5, 7, 2]]}
clauses:
  strided: {optional: true}
