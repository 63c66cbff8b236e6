op: clone
summary: A copy.
follows: Paddle 3.3, paddle.clone
signature: clone(x, name=None)
family: rearranging
oracle: arrangements:clone
shares: []
bindings:
  paddle: paddle.clone
  torch: torch.clone(x)
regions:
  typical: {shapes: [[5, 7]]}
