op: getitem
summary: x[key], where the key may hold numbers, slices, None, an ellipsis and a tensor of indices.
follows: Array API 2024.12, indexing
signature: getitem(x, index, key)
family: rearranging
oracle: lookups:getitem
tensors: {x: same, index: int64}
graphs: false
readings:
  - No key has a number beside a tensor of indices. NumPy counts it as one more, and the others take it out first.
bindings:
  paddle: item_of(x, index, key)
  torch:
    call: item_of(x, index, key)
    lacks: {key: ["::-1", ":, -1:0:-2, index"]}
  jax: item_of(x, index, key)
domain:
  shapes: (m, n, k), (...)
  arguments: {key: ["index", ":, index", "..., index", "index, :, index", "index, None, index", "-1", "1:, ::2",
    "..., None, -2:", ":-1, 0, 1:99999:3", "2:1", "::-1", ":, -1:0:-2, index"]}
  where: [m >= 3, n >= 3, k >= 3, -3 <= index < 3]
regions:
  typical: {index: "integers(-3, 2)", key: ["index, :, index", "1:, None, ::2"], shapes: [{x: [4, 5, 6],
    index: [2, 4]}]}
