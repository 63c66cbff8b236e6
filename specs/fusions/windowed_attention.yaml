op: windowed_attention
summary: Attention in which a query sees only the keys near it, with scores that may be capped.
follows: FlashAttention 2, flash_attn_func
signature: windowed_attention(query, key, value, is_causal=False, window=None, softcap=None, scale=None)
family: local-attention
tensors: [query, key, value]
oracle: fusions:windowed_attention
readings:
  - The axes are batch, position, head and feature. The default scale is 1 over the root of the number of features.
  - With the window (before, after), position i sees the keys from i - before to i + after, both included.
  - If there are more keys than queries, as with a cache, the queries stand at the last positions. The part `cached`
    checks that, with s keys, so give --dims an s beside l.
  - The scores are kept in the accumulator's precision. The weights may be rounded to the dtype before they meet the
    values. The cap's tanh may be made of a sigmoid, and unless the check is strict, have 11 bits in a half type.
bindings:
  jax: jax.nn.dot_product_attention(query, key, value, scale=scale, is_causal=is_causal, local_window_size=window)

domain:
  shapes: (b, l, h*r, d), (b, l, h, d), (b, l, h, d) -> (b, l, h*r, d)
  arguments:
    is_causal: [true]
    window: [{tuple: [3, 1]}, {tuple: [32, 0]}]
    softcap: [5.0]
    scale: [0.1]
  where: [l >= 1, d >= 1, h >= 1, r >= 1]
  independent: [b]
  longest: {l: 65, d: 257, h: 33, r: 17, b: 129}
  work: 4200  # it counts l once, and the oracle works through its square
regions:
  typical: {query: normal(), key: normal(), value: normal(), dims: [{b: 2, l: 12, h: 2, r: 2, d: 8}]}
  # Some rows see nothing in their first tile of keys.
  tiles: {like: typical, window: [{tuple: [70, 0]}, {tuple: [15, 64]}], dims: [{b: 1, l: 150, h: 1, r: 1, d: 8}]}
  wide-heads: {like: typical, is_causal: true, dims: [{b: 1, l: 66, h: 2, r: 4, d: 128}]}
parts:
  cached:
    call: self
    every_region: {dims: [{b: 2, l: 3, s: 20, h: 2, r: 2, d: 8}]}
    bindings: {jax: {note: It puts the queries at the first positions.}}
    domain:
      shapes: (b, l, h*r, d), (b, s, h, d), (b, s, h, d) -> (b, l, h*r, d)
      where: [1 <= l <= s, d >= 1, h >= 1, r >= 1]
      longest: {l: 257, s: 4097, d: 257, h: 33, r: 17, b: 129}
      work: 180000
    regions:
      wide-heads: null
      tiles: {dims: [{b: 1, l: 20, s: 200, h: 1, r: 1, d: 8}]}
      long: {query: "normal(0, 0.1)", value: "normal(3, 1)", dims: [{b: 1, l: 1, s: 4096, h: 1, r: 2, d: 16}]}
