# The fused kernels of language models.
families:
  fusion:
    kind: array
    dtypes: [float32, float64, float16, bfloat16]
    optional_dtypes: [float64, float16, bfloat16]
    accuracy: {contract: accumulated}
    bindings: {}
    use: [kernel]
    sources: {math: [structure, structure-gradient]}
    clauses:
      values: {source: math, graph_sample: 1, graph_regions: [typical]}
      nan: {says: "A NaN spoils what depends on it, and no more.", source: math, regions: [with-nan], graph_sample: 0}
      long: {says: Long sums are added in float32 or wider., source: math, regions: [long], graph_sample: 0}
      gradient: {source: math, check: gradient, graph_sample: 1, graph_regions: [typical]}

  # An activation of x, times y.
  gated-unit:
    family: fusion
    tensors: [x, y]
    domain:
      shapes: (..., n), (..., n) -> (..., n)
      always_given: [y]
      values: [typical, spread]
    regions:
      typical: {x: "normal(0, 2)", y: "normal()", dims: [{batch: 6, n: 100}]}
      spread: {like: typical, x: ["uniform(-20, 20)", "heavy_tailed()"], y: "heavy_tailed()"}
      small: {like: typical, x: "signed(log(sqrt(tiny), 1))"}
      saturated: {like: typical, x: "signed(log(8, 1000))"}
      large: {like: typical, x: "sprinkle(signed(log(100, max)), choice(inf), 0.01)", y: "uniform(-1, 1)"}
      wide-value: {like: typical, y: "signed(log(tiny, max / 16))"}
      with-nan: {like: typical, x: &spoilt "sprinkle(normal(), choice(nan), 0.02)", y: *spoilt}
    clauses:
      values: {regions: [typical, spread, small, saturated, large, wide-value]}
      gradient:
        says: The gradients follow, also where the activation is flat.
        regions: [typical, spread, small, saturated]

  # Attention with FlashAttention's options.
  local-attention:
    family: fusion
    regions:
      spread: {like: typical, query: ["normal(0, 8)", "heavy_tailed()"], value: "normal(3, 1)"}
      offset: {like: typical, query: "normal(8, 1)", key: "normal(8, 1)"}
      uniform: {like: typical, query: ["choice(0)", "normal(0, sqrt(tiny))"], value: "uniform(0, 1)"}
      scaled: {like: typical, scale: 0.1}
      causal: {like: typical, is_causal: true}
      windows: {like: typical, is_causal: [false, true], window: [{tuple: [0, 0]}, {tuple: [5, 2]}]}
      capped: {like: typical, query: "normal(0, 8)", is_causal: true, softcap: [2.0, 50.0]}
      with-nan: {like: typical, query: "sprinkle(normal(), choice(nan), 0.002)"}
    clauses:
      values:
        says: It is softmax(q k' scale) v, and each run of query heads shares one head of keys and values.
        regions: [typical, spread, offset, uniform, scaled, wide-heads]
      masks:
        says: A query sees no key outside its window, and no later one if it is causal.
        source: math
        regions: [causal, windows, tiles]
        graph_sample: 0
      softcap:
        says: A scaled score s becomes softcap tanh(s / softcap), before any key is hidden.
        source: math
        regions: [capped]
        graph_sample: 0
      gradient:
        says: The gradients follow, with the slope of the cap and none through a hidden key.
        regions: [typical, spread, scaled, causal, windows, tiles, capped]

parts:
  # A gated unit without y.
  halves:
    every_region: {y: null}
    domain: {shapes: "(..., 2*n), (..., n) -> (..., n)"}
    regions: {large: {x: "signed(log(100, sqrt(max)))"}, wide-value: null}
    clauses:
      values:
        says: Without y, the first half of each line of x gates the second.
        regions: [typical, spread, small, large]
      gradient: {regions: [typical, spread, small]}
