op: arange
summary: From start, in equal steps, up to but not including end.
follows: Paddle 3.3, paddle.arange
signature: arange(start, end, step, dtype=None)
family: making
oracle: ramps:arange
tensors: [start, end, step]
dtypes: [float32, float64, int32, int64]
graphs: false
excludes:
  complex64: &other-dtype It is defined for real numbers.
  complex128: *other-dtype
bindings:
  paddle: paddle.arange
  torch: torch.arange(start, end, step, dtype=getattr(torch, dtype))
  tensorflow: tensorflow.range(start, end, step, dtype)
  scipy: numpy.arange(start, end, step, dtype)
domain:
  shapes: (), (), ()
  where: [step != 0]
regions:
  typical: {start: "integers(-9, 9)", step: "choice(1, 2, 3)", end: "whole(start + step * uniform(2, 40))",
    shapes: [[]], repeat: 3}
  options: {like: typical, step: "choice(-1, -3)", repeat: 4}
  more-options: {like: typical, start: "uniform(-9, 9)", step: "signed(log(0.01, 3))",
    end: "plus(whole(uniform(0, 300), 0.5) * step, choice(1) * start)", dtypes: [float32, float64]}
  long: {like: typical, end: choice(70001), step: choice(1), repeat: 1}
  huge: {like: typical, start: "integers(-1, 1)", step: "whole(log(2**53, 2**60))", end: "steps_past(start, step)",
    repeat: 12, dtypes: [int64]}
  numbers: {start: {python: 0}, end: [{python: 5}, {python: 0}], step: {python: 2}, dtype: same, shapes: [[]]}
  lengths: {like: typical, start: choice(0), step: choice(1), end: [choice(15), choice(32), choice(1025)], repeat: 1}
  tiny: {like: typical, start: "signed(log(1e-30, 1e-7))", end: choice(20.5), step: choice(1),
    dtypes: [float32, float64]}
  defaults: {start: {python: 1}, end: {python: 9}, step: {python: 2}, shapes: [[]], dtypes: [int64]}
clauses:
  values: {regions: [typical, options, more-options, lengths, tiny, long]}
  huge: {says: The count is exact for integers that a double cannot hold., source: math, regions: [huge]}
  numbers: {says: The three may be Python numbers., source: math, regions: [numbers]}
