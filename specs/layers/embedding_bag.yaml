op: embedding_bag
summary: The sum, mean or maximum of the embeddings in each bag of ids.
rfc: 20240929_api_design_for_embeddingbag.md
signature: embedding_bag(x, weight, offsets=None, per_sample_weights=None, mode='mean', max_norm=None, norm_type=2,
  scale_grad_by_freq=False, sparse=False, padding_idx=None, include_last_offset=False, name=None)
family: proposal
oracle: vocabularies:embedding_bag
kind: array
tensors: {x: int64, weight: same, offsets: int64, per_sample_weights: same}
dtypes: [float32, float64, float16, bfloat16]
accuracy: {contract: accumulated}
readings:
  - The RFC also lists the dtypes int8, complex64 and complex128,
      and does not say what their mean or maximum is. They are left out, and int32 and int64 are the dtypes of the ids.
  - It treats the padding as a vector of zeros, and follows torch, which leaves it out of the bag. They agree on a sum,
      so the mean and the maximum of a bag that holds the padding are left open.
  - With include_last_offset the last offset is the length of x. Any other is left open.
  - An empty bag gives zeros, as in torch. A mean may start from a sum that is rounded to the dtype.
  - max_norm shortens the rows that are longer, and leaves open those that are not finite.
    What it writes back to weight is not judged, and nor is a sparse gradient.
bindings:
  paddle: {note: never shipped}
  torch: torch.nn.functional.embedding_bag(x, weight, offsets, max_norm, norm_type, scale_grad_by_freq, mode, sparse,
    per_sample_weights, include_last_offset, padding_idx)
domain:
  shapes: (t), (v, d), (b), (t)
  always_given: [offsets]
  arguments: {padding_idx: [0, -1, 1], max_norm: [null], norm_type: 2, sparse: false}
  where: [d >= 1, v >= 1, b >= 1 + include_last_offset, 0 <= x < v, 0 <= offsets <= t, -v <= padding_idx < v]
  independent: [d]
  values: [typical, weighted, closed, by-frequency]
  work: 1000000
regions:
  typical: &bags
    weight: normal()
    x: "positions(weight, 0)"
    offsets: bag_starts(x)
    mode: [sum, mean, max]
    dims: [{t: 40, v: 11, d: 7, b: 6}]
  weighted: {<<: *bags, per_sample_weights: normal(), mode: sum}
  closed: {<<: *bags, offsets: "bag_starts(x, True)", include_last_offset: true}
  padded: {<<: *bags, padding_idx: [0, -1]}
  matrix: &matrix
    weight: normal()
    x: "positions(weight, 0)"
    shapes: [{weight: [11, 7], x: [5, 4]}, {weight: [300, 33], x: [65, 17]}, {weight: [3, 1], x: [1, 1]}]
  matrix-modes: {<<: *matrix, mode: [sum, max], padding_idx: [null, 2]}
  matrix-weighted:
    <<: *matrix
    per_sample_weights: normal()
    mode: sum
    shapes: [{weight: [11, 7], x: [5, 4], per_sample_weights: [5, 4]}]
  narrow-ids:
    <<: *bags
    x: {values: [3, 10, 0, 3, 7], shape: [40], dtype: int32}
    offsets: {values: [0, 2, 2, 9, 30, 39], dtype: int32}
    sparse: true
    mode: sum
  by-frequency:
    <<: *bags
    offsets: "bag_starts(x, include_last_offset)"
    include_last_offset: [false, true]
    mode: [sum, mean]
    scale_grad_by_freq: true
  zeros: {<<: *bags, weight: "some_lines(normal(), choice(0))"}
  scaled: {<<: *bags, weight: "by_axis(1, log(tiny * 64, max / 256)) * normal()"}
  special: {<<: *bags, weight: "sprinkle(normal(), choice(nan, inf, -inf))"}
  long: {<<: *bags, weight: "uniform(0, 1)", mode: [sum, mean], dims: [{t: 16384, v: 300, d: 5, b: 2}]}
sources: {命名与参数设计: [signature], 测试和验收的考量: [graph, dtypes]}
clauses:
  values:
    says: Each bag's rows of weight are added up, averaged or compared. A row of a matrix of ids is a bag,
      and offsets cut a vector into bags.
    source: math
    regions: [typical, weighted, closed, padded, matrix, matrix-modes, matrix-weighted, narrow-ids, by-frequency, zeros,
        scaled, special, long]
    graph_regions: [typical, matrix]
    graph_sample: 1
  gradient:
    says: A row gets its share from every bag that holds it, and the padding gets none.
    source: math
    check: gradient
    regions: [typical, weighted, closed, padded, zeros, matrix, matrix-modes, matrix-weighted]
    graph_regions: [typical]
  by-frequency:
    says: A row's gradient is divided by how often its id occurs.
    source: rfc
    section: 命名与参数设计
    check: gradient
    regions: [by-frequency]
    graph_sample: 0
  refusals:
    says: Only a sum takes per_sample_weights, a maximum cannot scale by frequency, and padding_idx must name a row.
    source: rfc
    section: 命名与参数设计
    check: rejects
    calls:
      - {mode: mean, per_sample_weights: {shape: [40]}}
      - {mode: max, scale_grad_by_freq: true}
      - {padding_idx: 11}
      - {padding_idx: -12}
      - {mode: min}
    graph_sample: 0
parts:
  shortened:
    like: layer
    call: embedding_bag(x, weight, offsets, per_sample_weights, mode, max_norm, norm_type, scale_grad_by_freq, sparse,
      padding_idx, include_last_offset)
    updates: [weight]
    graphs: false
    every_region: {max_norm: 1.5, norm_type: [2, 1, inf]}
    domain: {arguments: {padding_idx: [0, -1, 1], sparse: false}}
    regions: {scaled: {weight: "line_scaled(normal(), tiny, max**0.4)"}}
    clauses: {gradient: null, by-frequency: null, refusals: null}
  layer:
    declares: EmbeddingBag(num_embeddings, embedding_dim, mode='mean', max_norm=None, norm_type=2,
      scale_grad_by_freq=False, sparse=False, padding_idx=None, include_last_offset=False, weight_attr=None, name=None)
    call: with_parameters(EmbeddingBag(weight.shape[0], weight.shape[1], mode, max_norm, norm_type, scale_grad_by_freq,
      sparse, padding_idx, include_last_offset), weight=weight)(x, offsets, per_sample_weights)
    bindings:
      paddle: {note: never shipped}
      torch: with_parameters(torch.nn.EmbeddingBag(weight.shape[0], weight.shape[1], max_norm, norm_type,
        scale_grad_by_freq, mode, sparse, include_last_offset=include_last_offset, padding_idx=padding_idx),
        weight=weight)(x, offsets, per_sample_weights)
