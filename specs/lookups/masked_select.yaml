op: masked_select
summary: The elements where the mask is true, in one line.
follows: Paddle 3.3, paddle.masked_select
signature: masked_select(x, mask, name=None)
family: rearranging
oracle: lookups:masked_select
tensors: {x: same, mask: bool}
shares: []
graphs: false
bindings:
  paddle: paddle.masked_select
  torch: torch.masked_select(x, mask)
domain:
  shapes: (...), (...)
  broadcast: [x, mask]
regions:
  typical: {mask: boolean(normal()), shapes: [[5, 7]]}
  options: {like: typical, mask: [boolean(choice(0)), boolean(choice(1))]}
