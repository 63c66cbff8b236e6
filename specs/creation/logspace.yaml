op: logspace
summary: A geometric sequence of num terms, from base^start to base^stop.
rfc: 20220321_api_design_for_logspace.md
signature: logspace(start, stop, num, base=10.0, dtype=None, name=None)
kind: array
tensors: [start, stop, base]
outputs: {out: dtype}
dtypes: [float32, float64, int32, int64]
oracle: sequences:logspace
accuracy: {contract: scaled}
readings:
  - An integer dtype truncates the terms, as in the RFC's reference, NumPy, and not the arguments.
  - For num = 0 the RFC could mean NumPy's empty result or an error. Either will do.
excludes: {num=tensor: "A 0-d tensor stands for the count that it holds, which is checked as a number."}

bindings:
  paddle: paddle.logspace
  torch:
    call: torch.logspace(start, stop, num, base, dtype=getattr(torch, dtype))
    lacks: {base: [tensor]}
  tensorflow: tensorflow.experimental.numpy.logspace(start, stop, num, base=base, dtype=dtype)
  jax: jax.numpy.logspace(start, stop, num, base=base, dtype=dtype)
  scipy: numpy.logspace(start, stop, num, base=base, dtype=dtype)

domain:
  shapes: ["(), (), () -> (n)", "(1), (1), (1) -> (n)"]
  arguments: {num: size(n)}
  where: n >= 1
  values: [moderate, whole-range, numbers, powers, tensors]
  independent: [n]
regions:
  typical: {start: &zero {python: 0}, stop: &eight {python: 8}, num: 9, base: {python: 2},
            dtype: same, shapes: [[]]}
  numbers: {start: [{python: -3.3}, {python: 5.1}], stop: {python: 0.7}, num: 33,
            base: [{python: 2.7}, {python: 0.3}], dtype: same, shapes: [[]]}
  moderate: {start: "uniform(-8, 8)", stop: "uniform(-8, 8)", num: 33, base: [{python: 10}, {python: 1.001}],
             dtype: same, shapes: [[]], repeat: 12}
  whole-range: {start: "ln(tiny) / ln(10) * uniform(0.8, 1.1)", stop: "ln(max) / ln(10) * uniform(0.8, 1.1)",
                num: 33, dtype: same, shapes: [[]], repeat: 8}
  long: {start: "uniform(-8, 0)", stop: "uniform(0, 8)", num: 4099, dtype: same, shapes: [[]]}
  short: {start: "integers(1, 3)", stop: "integers(4, 6)", num: [1, 2], dtype: same, shapes: [[]]}
  odd-bases: {start: {python: -2}, stop: [{python: 6}, {python: 2}], num: 9,
              base: [{python: -2}, *zero, {python: 1}], dtype: same, shapes: [[]]}
  powers: {start: *zero, stop: *eight, num: [9, 33], base: [{python: 3}, {python: 10}],
           dtype: same, shapes: [[]]}
  tensors: {start: "integers(0, 2)", stop: "integers(4, 6)", num: 2, base: "integers(2, 5)",
            dtype: same, shapes: [[1]]}
  defaults: {start: *zero, stop: *eight, num: 9, shapes: [[]], dtypes: [float32]}

sources:
  命名与参数设计: [signature, dtypes, output, tensors, defaults]
  测试和验收的考量: [graph, odd-bases, integers, illegal-arguments]
clauses:
  signature: {says: The parameters are the RFC's., check: signature}
  dtypes: {says: Every promised dtype works., check: dtypes}
  output: {says: It has num terms of the dtype asked for., check: output}
  graph: {says: It works in a static graph too., check: graph}
  values:
    says: The terms are base to evenly spaced powers, rising or falling. A lone term is base^start.
    source: math
    regions: [typical, numbers, moderate, whole-range, long, short]
    dtypes: [float32, float64]
    graph_regions: [typical, moderate, whole-range]
  odd-bases:
    says: A base of 0 or 1, or a negative one, gives what the power function gives.
    regions: [odd-bases]
    dtypes: [float32, float64]
  integers:
    says: An integer dtype gets the whole part of each term.
    regions: [typical, powers, numbers, short]
    dtypes: [int32, int64]
    graph_sample: 1
  tensors: {says: "start, stop and base may be tensors of shape [1].", regions: [tensors]}
  defaults: {says: The base is 10 and the dtype float32 by default., regions: [defaults]}
  illegal-arguments:
    says: A num that is negative or not whole, and a start of several elements, are refused.
    check: rejects
    calls: [{num: -1}, {num: 2.5}, {start: [1, 2]}]
  no-terms: {says: num = 0 does no harm., source: review, check: survives, calls: [{num: 0}]}
