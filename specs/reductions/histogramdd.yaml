op: histogramdd
summary: How many points, or how much of their weight, each cell of a grid holds; and the grid's edges.
rfc: 20231001_api_design_for_histogramdd.md
signature: histogramdd(x, bins, ranges=None, density=False, weights=None, name=None)
call: with_edges_joined(histogramdd(x, bins, ranges, density, weights))
family: proposal
oracle: histograms:histogramdd
kind: array
tensors: [x, weights]
outputs: {hist: same, edges: same}
dtypes: [float32, float64]
accuracy: {contract: accumulated}
readings:
  - Where the RFC is silent we follow torch, to which it compares. A range of no width is widened by 1/2 on each side,
      no points give the range from 0 to 1, and a NaN is in no cell.
  - A point within a rounding of an edge that has to be computed may fall on either side.
  - Tensors of edges are passed in a tuple, since Paddle takes a list for counts of bins.
bindings:
  paddle: paddle.histogramdd
  torch: with_edges_joined(torch.histogramdd(x, bins, range=ranges, density=density, weight=weights))
domain:
  shapes: (..., n, d), (..., n)
  arguments: {bins: [1, 3, 7], density: [true]}
  where: [d >= 1, bins >= 1]
  independent: []
  values: [typical, weighted]
  longest: {d: 4}
regions:
  typical: &points {x: normal(), bins: 3, dims: [{n: 200, d: 2}]}
  weighted: &weighted {<<: *points, weights: "uniform(0.5, 4)", density: [false, true]}
  signed: {<<: *points, weights: "signed(log(1e-9, 1e9))", bins: [[5, 2]]}
  ranged: &ranged
    <<: *weighted
    bins: [[2, 5, 3]]
    ranges: [[-1.1, 0.7, -3, 3, 0.1, 1.3], {tuple: [-9, 9, -1, 0, -0.5, 2]}]
    dims: [{n: 300, d: 3}]
  on-edges:
    x: ["integers(-5, 5)", "nudged(integers(1, 4))"]
    bins: [4, [8, 2]]
    ranges: [null, [-4, 4, 0, 4]]
    density: [false, true]
    dims: [{n: 200, d: 2}]
  scaled: {<<: *points, x: ["normal(0, 1e-9)", "normal(0, 1e9)", "normal(1000, 1)"], density: [false, true]}
  fine: {<<: *points, bins: [300, [1]], dims: [{n: 4099, d: 1}]}
  flat: {<<: *points, x: ["choice(2)", "by_axis(-1, integers(-9, 9))"], bins: 5, density: [false, true]}
  special: {x: "sprinkle(normal(), choice(nan, inf, -inf))", bins: 3, ranges: [[-2, 2, -2, 2]], dims: [{n: 200, d: 2}]}
use: [common]
sources: {命名与参数设计: [signature], 测试和验收的考量: [degenerate]}
clauses:
  values:
    says: "Each cell holds its left edges, and the last its right one too. A density integrates to 1."
    source: math
    regions: [typical, weighted, signed, ranged, on-edges, scaled, fine]
    graph_regions: [typical, ranged]
    graph_sample: 1
  degenerate:
    says: "Points that all agree, and those that are not finite, are counted as torch does."
    regions: [flat, special]
    graph_sample: 0
  illegal-arguments:
    says: Bins, ranges and weights that do not suit x are refused.
    source: convention
    check: rejects
    calls: [{bins: [3]}, {bins: -1}, {ranges: [0, 1]}, {ranges: [1, 0, 1, 0]}, {weights: {shape: [1001]}}]
    graph_sample: 0
parts:
  given_edges:
    signature: given_edges(x, first, second, density=False, weights=None)
    declares: histogramdd(x, bins, ranges=None, density=False, weights=None, name=None)
    call: histogramdd(x, (first, second), None, density, weights)[0]
    oracle: histograms:histogramdd_by_edges
    tensors: [x, first, second, weights]
    outputs: {hist: same}
    bindings:
      paddle: paddle.histogramdd
      torch: torch.histogramdd(x, (first, second), density=density, weight=weights)[0]
    domain:
      shapes: "(..., n, 2), (a), (b), (..., n)"
      arguments: {density: [true]}
      where: [a >= 2, b >= 2]
      longest: {a: 129, b: 129}
    regions:
      typical: &grid {first: &rising "ordered(uniform(-2, 2))", second: *rising, dims: [{n: 200, a: 4, b: 6}]}
      weighted: {<<: *grid}
      on-edges: null
      ranged: null
      signed: null
      fine: null
      flat: null
      scaled:
        <<: *grid
        x: "signed(log(1e-9, 1e9))"
        first: &points-of-x "ordered(distinct(among(x)))"
        second: *points-of-x
      special: null
      not-finite: {<<: *grid, x: "sprinkle(normal(), choice(nan, inf, -inf))"}
    clauses: {illegal-arguments: null, degenerate: {regions: [not-finite]}}
