op: linspace
summary: So many evenly spaced numbers from start to stop.
follows: Paddle 3.3, paddle.linspace
signature: linspace(start, stop, num, dtype=None, name=None)
family: making
oracle: ramps:linspace
tensors: [start, stop]
dtypes: [float32, float64]
excludes:
  num=tensor: A tensor stands for the numbers that it holds, which are checked as such.
bindings:
  paddle: paddle.linspace
  torch: torch.linspace(start, stop, num, dtype=getattr(torch, dtype))
  jax: jax.numpy.linspace(start, stop, num, dtype=dtype)
  scipy: numpy.linspace(start, stop, num, dtype=dtype)
domain:
  shapes: (), () -> (n)
  arguments: {num: size(n)}
  where: [n >= 1]
regions:
  typical: {start: "uniform(-9, 9)", stop: "uniform(-9, 9)", num: [9, 2], shapes: [[]], repeat: 2}
  options: {like: typical, start: {python: -0.3}, stop: [{python: 1}, {python: 1e30}], num: [1, 101], repeat: 1}
  spread: {like: typical, start: ["signed(log(1e-30, 1e-7))", "signed(log(1e7, 1e30))", choice(0)]}
  defaults: {start: {python: -0.5}, stop: {python: 2.0}, num: 9, shapes: [[]], dtypes: [float32]}
  special: {like: typical, start: choice(nan), repeat: 1}
