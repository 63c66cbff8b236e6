op: setitem
summary: x after x[key] = value.
follows: Array API 2024.12, indexing
signature: setitem(x, index, value, key)
family: rearranging
oracle: lookups:setitem
tensors: {x: same, index: int64, value: same}
graphs: false
shares: []
bindings:
  paddle: with_item_set(x, index, value, key)
  torch:
    call: with_item_set(x, index, value, key)
    lacks: {key: ["::-1", "..., ::-1"]}
  jax: with_item_set(x, index, value, key)
domain:
  shapes:
    - (m, n, k), (2), ()
    - (m, n, k), (2), (1)
  arguments: {key: ["index", ":, index", "..., index", "index, :, index", "-1", "1:, ::2", "..., None, -2:",
    ":-1, 0, 1:99999:3", "2:1", "::-1"]}
  where: [m >= 3, n >= 3, k >= 3, -3 <= index < 3]
regions:
  typical: {value: "pairs(normal(), normal())", index: "choice(0, -1)", key: ["index, :, index", "1:, ::2"],
    shapes: [{x: [4, 5, 6], index: [2], value: []}]}
  options: {like: typical, key: ["index", ":, 1", "..., ::-1"], shapes: [{x: [4, 5, 6], index: [2], value: [6]}]}
