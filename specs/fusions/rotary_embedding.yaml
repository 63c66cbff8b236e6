op: rotary_embedding
summary: Each pair of a head's features, turned by the angle that the tables give for its position.
follows: ONNX 23, RotaryEmbedding
signature: rotary_embedding(x, cos, sin, interleaved=False)
family: fusion
tensors: [x, cos, sin]
oracle: fusions:rotary_embedding
readings:
  - The axes of x are batch, position, head and feature. A table has one column for each of the p pairs, and one row
    for each position, or for each position of each member of the batch.
  - Pair i is the features i and i + p, as in Llama, or if interleaved 2i and 2i + 1, as in GPT-J.
  - The tables are any numbers, since YaRN scales them. They are constants, and need get no gradient.
  - A kernel may round each product to a half type, as Llama's code does, unless the check is strict.
bindings:
  torch: torch.onnx.ops.rotary_embedding(x.transpose(1, 2), cos.expand(x.shape[0], -1, -1),
    sin.expand(x.shape[0], -1, -1), interleaved=interleaved,
    rotary_embedding_dim=cos.repeat_interleave(2, -1).size(-1)).transpose(1, 2)

domain:
  shapes:
    - (b, l, h, 2*p), (l, p), (l, p) -> (b, l, h, 2*p)
    - (b, l, h, 2*p), (b, l, p), (b, l, p) -> (b, l, h, 2*p)
  arguments: {interleaved: [false, true]}
  where: p >= 1
  independent: [b, l, h]
  longest: {p: 513}
  values: [typical, outliers]
regions:
  typical:
    x: normal()
    cos: &table "uniform(-1, 1)"
    sin: *table
    interleaved: [false, true]
    dims: [{b: 2, l: 7, h: 3, p: 16}]
  outliers: {like: typical, x: "plus(normal(), by_axis(-1, sprinkle(normal(), signed(log(20, 2000)), 0.1)))"}
  slow: {like: typical, cos: "choice(1)", sin: "signed(log(1e-7, 1e-2))"}
  quarter-turns: {like: typical, cos: &axes "choice(-1, 0, 1)", sin: *axes}
  wide: {like: typical, x: "line_scaled(normal(), tiny, max / 16)"}
  with-nan: {like: typical, x: "sprinkle(normal(), choice(nan, inf), 0.01)"}
  partial: {x: normal(), cos: *table, sin: *table, interleaved: [false, true],
    shapes: [{x: [2, 7, 3, 40], cos: [7, 8], sin: [7, 8]}]}

clauses:
  values:
    says: A pair (a, b) becomes (a cos - b sin, b cos + a sin).
    regions: [typical, outliers, slow, quarter-turns, wide]
  partial: &partial
    says: Features past the tables' pairs stay as they are.
    source: math
    regions: [partial]
    optional: true
    graph_sample: 0
  gradient: {says: The gradient is turned back by the same angle., regions: [typical, outliers, slow], outputs: [x]}
  partial-gradient: {<<: *partial, says: So does their gradient., check: gradient, outputs: [x]}
