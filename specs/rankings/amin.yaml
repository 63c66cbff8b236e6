op: amin
summary: The least value along axes. Equal ones share the gradient.
follows: Paddle 3.3, paddle.amin
signature: amin(x, axis=None, keepdim=False, name=None)
family: formula
oracle: rankings:amin
bindings:
  paddle: paddle.amin
domain:
  arguments: {axis: [null, axis(x), axes(x)], keepdim: [false, true]}
  where: [length >= 1]
regions:
  typical: {axis: [-1, null], shapes: [[5, 67]]}
  ties: {like: typical, x: "integers(0, 3)"}
