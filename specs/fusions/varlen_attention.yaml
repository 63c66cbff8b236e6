op: varlen_attention
summary: Attention within each of several sequences that are packed end to end.
follows: FlashAttention 2, flash_attn_varlen_func
signature: varlen_attention(query, key, value, offsets, is_causal=False, window=None, softcap=None, scale=None)
family: local-attention
tensors: {query: same, key: same, value: same, offsets: int32}
updates: [offsets]  # only so that they are never a view: broadcast ones would not rise
oracle: fusions:varlen_attention
readings:
  - The axes are token, head and feature. Sequence i is the tokens from offsets[i] up to offsets[i + 1], and may be
    empty. The offsets rise from 0 to the number of tokens, and serve the queries and the keys alike.
  - Each sequence is judged as by windowed_attention, with the same options and roundings.

domain:
  shapes: (t, h*r, d), (t, h, d), (t, h, d), (n) -> (t, h*r, d)
  arguments:
    is_causal: [true]
    window: [{tuple: [3, 1]}, {tuple: [32, 0]}]
    softcap: [5.0]
    scale: [0.1]
  where: [t >= 1, n >= 2, d >= 1, h >= 1, r >= 1, 0 <= offsets <= t]
  independent: []
  longest: {t: 130, n: 9, d: 257, h: 33, r: 17}
  work: 8000  # it counts t once, and the oracle works through its square
regions:
  typical:
    query: normal()
    key: normal()
    value: normal()
    offsets: sequence_offsets(query)
    dims: [{t: 24, n: 7, h: 2, r: 2, d: 8}]
  # Sequences that end on the edge of a tile, and elsewhere.
  tiles:
    like: typical
    offsets: ["sequence_offsets(query, 64)", "sequence_offsets(query)"]
    is_causal: true
    window: [null, {tuple: [40, 0]}]
    dims: [{t: 192, n: 4, h: 1, r: 1, d: 8}]
  wide-heads: {like: typical, is_causal: true, dims: [{t: 66, n: 3, h: 2, r: 4, d: 128}]}
  long: {like: typical, query: "normal(0, 0.1)", value: "normal(3, 1)", dims: [{t: 300, n: 2, h: 1, r: 1, d: 4}]}
