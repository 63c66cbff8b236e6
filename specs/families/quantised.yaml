# Operators on numbers of 8 bits or fewer. Each line of a matrix is cut into blocks, and each block has a scale.
families:
  quantised:
    family: core
    kind: array
    graphs: false
    optional_dtypes: [float16, bfloat16, int8, uint8, int4, float8_e4m3fn, float8_e5m2, float8_e4m3fnuz,
      float8_e5m2fnuz, float4_e2m1fn]
    accuracy: {contract: accumulated}
    bindings: {}
    sources: {math: [structure]}
    clauses:
      values: {source: math}
      special-values:
        says: A NaN spoils what depends on it, and no more.
        source: math
        regions: [special]

  # It finds the scale of each block, and then the codes.
  block-quantiser:
    family: quantised
    tensors: [x]
    dtypes: [float32, bfloat16]
    accuracy: {contract: exact}
    domain: {where: g >= 1, independent: [r], values: [typical, uneven], work: 600}
    regions:
      typical: {x: normal(), dims: [{r: 4, g: 3}]}
      uneven: {like: typical, x: "by_block(16, log(0.03, 30)) * normal()"}
      outliers: {like: typical, x: "sprinkle(normal(), signed(log(20, 2000)), 0.03)"}
      zeros: {like: typical, x: "by_block(32, choice(0, 1)) * masked(normal(), 0)"}
      special: {like: typical, x: "sprinkle(normal(), choice(nan, inf, nan), 0.01)"}
    clauses:
      values: {regions: [typical, uneven, outliers, zeros, ties, edges, wide]}
      special-values: {says: A NaN makes the scale of its own block NaN., source: convention}

  # Both matrices have their lines along the axis that is summed, as kernels want them.
  scaled-product:
    family: quantised
    outputs: {out: dtype}
    domain: {independent: [m, n], values: [typical, exact], work: 300000}
    regions:
      typical: {a: "normal(0, 2)", b: "normal(0, 2)"}
      exact: {like: typical, a: "integers(-3, 3)", b: "integers(-3, 3)"}
      positive: {like: typical, a: "uniform(0, 6)", b: "uniform(0, 6)"}
      every-value: {like: typical, a: "finite(every_value())", b: "integers(-2, 2)"}
      half-result: {like: typical, dtype: [bfloat16, float16]}
      long: {like: typical, a: "uniform(0, 6)", b: "uniform(0, 6)"}
      special: {like: typical, a: "sprinkle(normal(), choice(nan), 0.002)", dtypes: [float8_e4m3fn, float8_e5m2]}
      infinite: {like: typical, a: "sprinkle(normal(), choice(inf, -inf), 0.002)", b: "signed(uniform(0.5, 6))",
        dtypes: [float8_e5m2]}
    clauses:
      special-values:
        says: A NaN or an infinity spoils what depends on it, and no more.
        regions: [special, infinite]
      values:
        says: Each block's sum of products is multiplied by its two scales, and these are added.
        regions: [typical, exact, positive, every-value, half-result, by-tensor, by-row]
      long:
        says: A sum in 13 bits is moved to float32 after at most 128 terms.
        source: math
        regions: [long]
