op: squeeze
summary: x without those of the named axes that have length 1.
follows: Paddle 3.3, paddle.squeeze
signature: squeeze(x, axis=None, name=None)
family: rearranging
oracle: arrangements:squeeze
bindings:
  paddle: paddle.squeeze
  torch: torch.squeeze(x, dim=axis)
domain:
  arguments: {axis: [null, axis(x), axes(x)]}
regions:
  typical: {axis: [null, -1, [0, 1]], shapes: [[1, 5, 1, 7, 1]]}
