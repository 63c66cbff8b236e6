op: complex
summary: Complex numbers from their parts.
follows: Paddle 3.3, paddle.complex
signature: complex(real, imag, name=None)
family: rearranging
oracle: arrangements:from_parts
tensors: [real, imag]
outputs: {out: complex}
dtypes: [float32, float64]
shares: []
bindings:
  paddle: paddle.complex
  torch: torch.complex(real, imag)
  tensorflow: tensorflow.complex(real, imag)
domain:
  shapes: (...), (...)
  broadcast: [real, imag]
regions:
  typical: {imag: "pairs(normal(), normal())", shapes: [[5, 7]]}
