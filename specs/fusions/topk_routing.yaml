op: topk_routing
summary: For each token, the k experts with the largest softmax, and their shares of it.
signature: topk_routing(logits, k, renormalize=False)
family: fusion
tensors: [logits]
outputs: {gates: same, experts: int64}
oracle: fusions:topk_routing
readings:
  - The experts may come in any order, each with its own gate. Among shares that tie within their errors, any will do.
  - Unless the check is strict, a kernel may round the shares to a half type before it ranks or renormalises them.
  - A token with a NaN has NaN for its gates, and any experts.

domain:
  shapes: (..., n) -> (..., chosen), (..., chosen)
  arguments: {k: size(chosen), renormalize: [false, true]}
  where: 1 <= chosen <= n
  longest: {n: 4097, chosen: 33}
  values: [typical, ties]
  work: 140000
regions:
  typical: {logits: "normal(0, 2)", renormalize: [false, true], dims: [{batch: 12, n: 60, chosen: 4}]}
  ties: {like: typical, logits: ["integers(-2, 2)", "by_line(normal())"]}
  near-ties: {like: typical, logits: ["nudged(integers(1, 3), 2)", "line_scaled(normal(), tiny, 0.1)"]}
  spread: {like: typical, logits: ["line_scaled(normal(), 3, 100)", "heavy_tailed()"]}
  shifted: {like: typical, logits: ["line_shifted(normal(), 10, 4000)", "normal(-200, 2)"]}
  extreme: {like: typical, logits: "line_scaled(normal(), 1e2, sqrt(max))"}
  masked: {like: typical, logits: "masked(normal(), -inf)"}
  with-nan: {like: typical, logits: "some_lines(normal(), sprinkle(normal(), choice(nan), 0.05))"}
  long: {like: typical, logits: "normal(0, 0.5)", dims: [{batch: 4, n: 4096, chosen: 8}]}

clauses:
  values:
    says: The experts are a top k, none twice, and the gates are their softmax, over its sum if renormalised.
    regions: [typical, ties, near-ties, spread, shifted, extreme, masked]
  gradient:
    says: The gradient is that of the gates of the experts that were picked.
    regions: [typical, ties, spread, masked]
