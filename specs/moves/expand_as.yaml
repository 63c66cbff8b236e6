op: expand_as
summary: x broadcast to the shape of y.
follows: Paddle 3.3, paddle.expand_as
signature: expand_as(x, y, name=None)
family: rearranging
oracle: arrangements:expand_as
tensors: [x, y]
bindings:
  paddle: paddle.expand_as
  torch: x.expand_as(y)
domain:
  shapes: (...), (...)
  broadcast: [x]
regions:
  typical: {y: "pairs(normal(), normal())", shapes: [{x: [5, 1], y: [3, 5, 4]}]}
clauses:
  gradient: {outputs: [x]}
