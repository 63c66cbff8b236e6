op: scaled_dot_product_attention
summary: For each query, the values blended by the softmax of its products with the keys.
signature: scaled_dot_product_attention(query, key, value, attn_mask=None, dropout_p=0.0, is_causal=False,
  training=True, backend=None, scale=None, enable_gqa=True, name=None)
kind: array
tensors: [query, key, value, attn_mask]
dtypes: [float32, float64, float16, bfloat16]
optional_dtypes: [float16, bfloat16]
oracle: matrix_products:scaled_dot_product_attention
accuracy: {contract: accumulated}
readings:
  - The axes are Paddle's, that is batch, position, head and feature. Under --like torch the head comes
    before the position.
  - The scores are kept in the accumulator's precision. The weights may be rounded to the dtype before
    they meet the values, as fused kernels do.
  - A query that may see no key blends nothing, and gives zeros.
  - Frameworks align a causal mask differently if queries and keys differ in number. That is left out,
    and so is dropout in training, which is random.
excludes: {backend: "It chooses how tensors that are spread over several devices are served, and not the result."}

bindings:
  paddle: paddle.nn.functional.scaled_dot_product_attention
  torch: torch.nn.functional.scaled_dot_product_attention(query.transpose(1, 2).contiguous(),
    key.transpose(1, 2).contiguous(), value.transpose(1, 2).contiguous(), attn_mask=attn_mask, is_causal=is_causal,
    scale=scale, enable_gqa=enable_gqa).transpose(1, 2)
  jax: jax.nn.dot_product_attention(query, key, value, scale=scale, is_causal=is_causal)

domain:
  shapes:
    - (b, l, h*r, d), (b, s, h, d), (b, s, h, d), (b, h*r, l, s) -> (b, l, h*r, d)
    - (b, l, h*r, d), (b, l, h, d), (b, l, h, d), (b, h*r, l, l) -> (b, l, h*r, d)
  arguments: {scale: [0.25, 0.1], dropout_p: 0.0, training: true, backend: [null], enable_gqa: true}
  where: [d >= 1, h >= 1, r >= 1, s >= 1, is_causal * (l - s) == 0]
  broadcast: [attn_mask]
  independent: [b]
  longest: {l: 513, s: 4097, d: 257, h: 33, r: 17, b: 257}
  values: [typical, spread, causal, masked, biased]
  work: 2000000
regions:
  typical: &heads
    query: "normal()"
    key: "normal()"
    value: "normal()"
    dims: [{b: 2, l: 20, s: 20, h: 2, r: 1, d: 16}]
  spread: {<<: *heads, query: ["normal(0, 8)", "heavy_tailed()"], value: "normal(3, 1)"}
  offset: {<<: *heads, query: "normal(8, 1)", key: "normal(8, 1)"}
  uniform: {<<: *heads, query: ["choice(0)", "normal(0, sqrt(tiny))"], value: "uniform(0, 1)"}
  with-nan: {<<: *heads, query: "sprinkle(normal(), choice(nan), 0.01)"}
  scaled: {<<: *heads, scale: 0.1}
  evaluation: {<<: *heads, dropout_p: 0.5, training: false}
  ungrouped: {<<: *heads, enable_gqa: false}
  causal: {<<: *heads, is_causal: true}
  grouped: {<<: *heads, dims: [{b: 2, l: 5, s: 70, h: 2, r: 3, d: 16}, {b: 1, l: 1, s: 130, h: 1, r: 4, d: 64}]}
  masked: {<<: *heads, attn_mask: ["boolean(masked(choice(1), 0))", "masked(choice(0), -inf)"]}
  biased: {<<: *heads, attn_mask: ["normal(0, 2)", "masked(normal(), -max)"]}
  fully-masked: {<<: *heads, attn_mask: ["boolean(some_lines(masked(choice(1), 0), choice(0)))",
      "some_lines(normal(), choice(-inf))"]}
  long:
    <<: *heads
    value: "normal(3, 1)"
    query: ["normal()", "normal(0, 0.1)"]
    dims: [{b: 1, l: 4, s: 8192, h: 1, r: 1, d: 16}]
  long-causal: {<<: *heads, is_causal: true, dims: [{b: 1, l: 300, s: 300, h: 1, r: 1, d: 64}]}

use: [kernel]
sources: {math: [structure, structure-gradient]}
clauses:
  values:
    says: It is softmax(q k' scale) v, however spread or shifted the scores are.
    source: math
    regions: [typical, spread, offset, uniform, scaled]
    graph_sample: 1
    graph_regions: [typical]
  nan:
    says: A NaN in a query spoils its own result, and no other.
    source: math
    regions: [with-nan]
    graph_sample: 0
  causal:
    says: A query sees no later key.
    source: math
    regions: [causal, long-causal]
    graph_sample: 0
  evaluation:
    says: Outside training nothing is dropped.
    source: convention
    regions: [evaluation]
    graph_sample: 0
  grouped-heads:
    says: Each run of query heads shares one head of keys and values.
    source: math
    regions: [grouped, ungrouped]
    graph_sample: 0
  masks:
    says: A boolean mask hides the keys where it is false, and any other is added to the scores.
    source: math
    regions: [masked, biased]
    graph_sample: 0
  fully-masked:
    says: A query that may see no key gives zeros, and spoils no other.
    source: math
    regions: [fully-masked]
    graph_sample: 0
  long:
    says: Sums over many keys are added in float32 or wider.
    source: math
    regions: [long]
    graph_sample: 0
  gradient:
    says: The gradients by query, key and value follow, with none through a hidden key.
    source: math
    regions: [typical, spread, scaled, causal, grouped, masked, biased, fully-masked, long-causal]
    graph_sample: 1
    check: gradient
    outputs: [query, key, value]
    graph_regions: [typical]
waivers:
  - {clause: meaningless-calls, reason: "value may be wider or narrower than key, which the domain leaves out"}
