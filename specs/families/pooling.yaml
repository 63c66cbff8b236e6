# Convolution, and pooling of all kinds.
families:
  convolution:
    family: formula
    tensors: [x, weight, bias]
    dtypes: [float32, float64, float16, bfloat16]
    readings:
      - The bound is that of a direct sum. A kernel may round to a half type before it adds the bias, unless the
        check is strict.
    domain: {independent: [b], work: 300000}
    regions:
      special: {FIRST: "sprinkle(normal(), choice(nan, inf, -inf), 0.01)"}

  pool:
    family: formula
    dtypes: [float32, float64, float16, bfloat16]
    domain: {independent: [b, c], work: 30000}

  # Its windows follow from the size of the result, and may overlap.
  adaptive-pool:
    family: pool
    regions:
      options: {like: typical, output_size: [1, 13]}

  # Frameworks differ on a NaN in a window. An infinity is a number like any other.
  max-pool:
    family: pool
    regions: &infinite
      infinite: {like: typical, x: "sprinkle(normal(), choice(inf, -inf), 0.1)"}
      lowest: {like: typical, x: "sprinkle(choice(-inf), choice(-max), 0.02)"}
    clauses: &largest
      special-values: {source: convention, strict: true}
      infinities: {says: The largest value may be infinite., source: math, regions: [infinite, lowest], graph_sample: 0}

  adaptive-max-pool: {family: adaptive-pool, regions: *infinite, clauses: *largest}

  # Pooling by the p-th root of a sum of p-th powers.
  power-pool:
    family: proposal
    rfc: 20231019_api_design_for_lp_pool.md
    oracle: pools:lp_pool
    kind: array
    tensors: [x]
    dtypes: [float32, float64]
    accuracy: {contract: accumulated}
    readings:
      - Paddle shipped the parameter padding before ceil_mode,
          and data_format for one axis too. The signature is held to the RFC's,
          and these two are checked where a binding has them.
      - The powers are of x, and not of its size. Where they have no real root, nothing is promised.
      - A window that hangs over the edge has the sum of what it holds, as the formula says. torch scales that up.
      - The gradient of a window of zeros is 0, as in the note that the RFC quotes from its reference.
    domain: {independent: [n, c], values: [typical, powers, signed, largest]}
    regions:
      typical: {x: "uniform(0.1, 3)", norm_type: 2, kernel_size: [3, 2]}
      powers: {x: "uniform(0.1, 3)", norm_type: [1, 3, 1.1, 0.5, 7], kernel_size: 3, stride: 2}
      signed: {x: normal(), norm_type: [1, 2, 4], kernel_size: 3, stride: 1}
      scaled: {x: "by_axis(1, log(1e-9, 1e9)) * uniform(0.1, 3)", norm_type: [2, 3], kernel_size: 2}
      rectified: {x: "masked(uniform(0.1, 3), 0)", norm_type: [2, 3], kernel_size: 2}
      largest: {x: "normal(-1, 1)", norm_type: inf, kernel_size: 3, stride: [2, 3]}
      ceiled: {x: "uniform(0.1, 3)", norm_type: 2, kernel_size: [3, 4], stride: [2, 3], ceil_mode: true}
      past-the-edge: {x: "uniform(0.1, 3)", norm_type: 2, kernel_size: [1, 2], stride: [2, 3], ceil_mode: true}
      padded: {x: "uniform(0.1, 3)", norm_type: [2, inf], kernel_size: 3, stride: 2, padding: 1}
      named: {x: "uniform(0.1, 3)", norm_type: [2, inf], kernel_size: 5, stride: 2, padding: [SAME, VALID]}
      special: {x: "sprinkle(normal(), choice(nan, inf, -inf), 0.05)", norm_type: 2, kernel_size: 2}
      long: {x: "uniform(0.1, 3)", norm_type: 2}
    sources: {命名与参数设计: [signature], 测试和验收的考量: [graph, output]}
    clauses:
      values:
        says: "It is the p-th root of each window's sum of x^p, where p is norm_type."
        source: math
        regions: [typical, powers, signed, scaled, rectified, special, long]
        graph_regions: [typical]
      largest:
        says: With an infinite p it is max pooling.
        source: rfc
        section: 底层 OP 设计
        regions: [largest]
        graph_sample: 1
      ceil-mode:
        says: With ceil_mode a last window may hang over the edge.
        source: rfc
        section: 命名与参数设计
        regions: [ceiled]
        graph_sample: 0
      last-window:
        says: A window that would start beyond the image is dropped. Frameworks differ, so the domain has no such call.
        source: convention
        strict: true
        regions: [past-the-edge]
        graph_sample: 0
      padding:
        says: The padding adds nothing to a window. SAME leaves ceil(length / stride) windows, and VALID adds none.
        source: convention
        regions: [padded, named, listed]
        optional: true
        graph_sample: 0
      gradient:
        says: The gradient is (x / y)^(p - 1) from each window that holds x.
        source: math
        check: gradient
        regions: [typical, powers, signed, scaled]
        graph_regions: [typical]
        graph_sample: 1
      edge-gradient:
        says: "The gradient is right for an infinite p and at the edge, and is 0 for a window of zeros."
        source: rfc
        section: 测试和验收的考量
        check: gradient
        regions: [largest, ceiled, rectified]
        graph_sample: 0

  # Max pooling by a ratio that need not be whole.
  fractional-pool:
    family: proposal
    rfc: 20231009_api_design_for_fractional_max_pool.md
    oracle: pools:fractional_max_pool
    kind: array
    tensors: [x]
    dtypes: [float32, float64, int32, int64]
    accuracy: {contract: accumulated}
    readings:
      - The RFC's demonstration can skip the first elements, and the RFC says that the real code prevails. As there,
          window i starts at floor(a (i + u)) - floor(a u), so that disjoint windows cover the whole input.
      - Without a kernel, a is the ratio of the lengths, and u is scaled as in the RFC. With one, a is
        (length - kernel_size) / (output_size - 1), as in torch.
      - A window is left open if float32's rounding could move its edge, if it is the only one and has a kernel,
          or if it depends on a random_u that was not given.
      - Among equal maxima the mask may name any, and the gradient may go to the first, to the last,
          or to all in equal shares.
    domain: {independent: [n, c], values: [typical, ties]}
    regions:
      typical: {x: "normal(0, 1000)", kernel_size: 2, random_u: [0.318, 0.871]}
      disjoint: {x: "normal(0, 1000)", random_u: [0.318, 0.871, 0.013, 0.997]}
      many: {x: "normal(0, 1000)", kernel_size: [null, 2], random_u: 0.618}
      evenly: {x: "normal(0, 1000)", output_size: 3, kernel_size: [null, 3]}
      wide:
        x: ["anywhere()", "-log(max / 4, max)", "choice(-inf, -inf, -inf, -inf, -max, inf)"]
        kernel_size: 2
        random_u: 0.318
        dtypes: [float32, float64]
      integers: {x: "integers(-2e9, 2e9)", kernel_size: 2, random_u: 0.318, dtypes: [int32, int64]}
      ties: {x: "integers(0, 2)", kernel_size: 2, random_u: 0.618}
      with-nan:
        x: "sprinkle(normal(), choice(nan), 0.05)"
        kernel_size: 2
        random_u: 0.318
        dtypes: [float32, float64]
    sources: {命名与参数设计 (python API): [signature, dtypes], 测试和验收的考量: [graph]}
    clauses:
      values:
        says: It is each window's largest value.
        source: rfc
        section: 池化序列的生成方法
        regions: [typical, disjoint, many, evenly, wide, integers, ties]
        graph_regions: [typical, disjoint]
        graph_sample: 1
      nan:
        says: A NaN is the largest value of each window that holds it.
        source: convention
        strict: true
        regions: [with-nan]
        graph_sample: 0
      gradient:
        says: "Each window's gradient goes to its largest value, once."
        source: rfc
        section: 测试和验收的考量
        check: gradient
        regions: [typical, disjoint, ties]
        graph_regions: [typical]
        graph_sample: 1
      larger:
        says: An output that is larger than the input is refused.
        source: rfc
        section: 测试和验收的考量
        check: rejects
        calls: [{output_size: 20}, {output_size: 20, kernel_size: null}]
        graph_sample: 0
