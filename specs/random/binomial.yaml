op: binomial
summary: For each element, the number of successes in count trials with the chance prob.
rfc: 20230926_api_design_for_binomial.md
declares: binomial(count, prob, name=None)
signature: binomial(count, prob, repeats, seed=0)
call: binomial(copies(count, repeats), copies(prob, repeats))
family: sampler
oracle: discrete_laws:binomial
tensors: {count: int64, prob: same}
outputs: {out: int64}
dtypes: {cpu: [float32, float64], cuda: [float16, bfloat16, float32, float64]}
readings:
  - The RFC describes this function beside the class, whose parameters are total_count and probs. Those of the
    function are count and prob, to which Paddle adds name.
  - Its dtypes are those of prob. It lists float and double, which are float32 and float64,
      and on a GPU float16 and bfloat16 too.
bindings: {paddle: paddle.binomial}
domain:
  shapes: "(...), (...)"
  arguments: {repeats: [1, 64]}
  broadcast: [count, prob]
  where: [count >= 0, 0 <= prob <= 1]
regions:
  typical: &easy {count: "integers(4, 12)", prob: "uniform(0.2, 0.8)", repeats: 4096, shapes: [[3]]}
  # The RFC changes its method where the rarer outcome is expected 10 times.
  varied:
    count: "whole(log(30, 1e4))"
    prob: ["log(5, 20) / count", "1 - log(5, 20) / count"]
    repeats: 50000
    shapes: [[6]]
  wide:
    count: "whole(log(1e4, 1e9))"
    prob: ["uniform(0.05, 0.95)", "log(0.01, 100) / count"]
    repeats: 50000
    shapes: [[6]]
  many: {<<: *easy, count: "integers(50, 100)", repeats: 2097152, shapes: [[1]]}
  ends: {count: "choice(0, 1, 40)", prob: "choice(0, 1)", repeats: 4096, shapes: [[6]]}
sources: {底层OP设计: [dtypes, output]}
