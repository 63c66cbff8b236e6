# Max pooling by a ratio that need not be whole.
family: proposal
rfc: 20231009_api_design_for_fractional_max_pool.md
oracle: pools:fractional_max_pool
kind: array
tensors: [x]
dtypes: [float32, float64, int32, int64]
accuracy: {contract: accumulated}
readings:
  - The RFC's demonstration can skip the first elements, and the RFC says that the real code prevails. As there, window i
    starts at floor(a (i + u)) - floor(a u), so that disjoint windows cover the whole input.
  - Without a kernel, a is the ratio of the lengths, and u is scaled as in the RFC. With one, a is
    (length - kernel_size) / (output_size - 1), as in torch.
  - A window is left open if float32's rounding could move its edge, if it is the only one and has a kernel, or if it
    depends on a random_u that was not given.
  - Among equal maxima the mask may name any, and the gradient may go to the first, to the last, or to all in equal shares.
domain: {independent: [n, c], values: [typical, ties]}
regions:
  typical: {x: "normal(0, 1000)", kernel_size: 2, random_u: [0.318, 0.871]}
  disjoint: {x: "normal(0, 1000)", random_u: [0.318, 0.871, 0.013, 0.997]}
  many: {x: "normal(0, 1000)", kernel_size: [null, 2], random_u: 0.618}
  evenly: {x: "normal(0, 1000)", output_size: 3, kernel_size: [null, 3]}
  wide: {x: ["anywhere()", "-log(max / 4, max)", "choice(-inf, -inf, -inf, -inf, -max, inf)"], kernel_size: 2, random_u: 0.318, dtypes: [float32, float64]}
  integers: {x: "integers(-2e9, 2e9)", kernel_size: 2, random_u: 0.318, dtypes: [int32, int64]}
  ties: {x: "integers(0, 2)", kernel_size: 2, random_u: 0.618}
  with-nan: {x: "sprinkle(normal(), choice(nan), 0.05)", kernel_size: 2, random_u: 0.318, dtypes: [float32, float64]}
sources: {命名与参数设计 (python API): [signature, dtypes], 测试和验收的考量: [graph]}
clauses:
  values: {says: It is each window's largest value., source: rfc, section: 池化序列的生成方法, regions: [typical, disjoint, many, evenly, wide, integers, ties], graph_regions: [typical, disjoint], graph_sample: 1}
  nan: {says: A NaN is the largest value of each window that holds it., source: convention, strict: true, regions: [with-nan], graph_sample: 0}
  gradient: {says: "Each window's gradient goes to its largest value, once.", source: rfc, section: 测试和验收的考量, check: gradient, regions: [typical, disjoint, ties], graph_regions: [typical], graph_sample: 1}
  larger: {says: An output that is larger than the input is refused., source: rfc, section: 测试和验收的考量, check: rejects, calls: [{output_size: 20}, {output_size: 20, kernel_size: null}], graph_sample: 0}
